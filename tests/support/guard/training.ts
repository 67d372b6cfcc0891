import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(import.meta.dirname, '../../fixtures/guard/training');

const escaped = (words = '') => words.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const listIn = (cell = '') => cell.split(' | ').filter(Boolean);

function fieldOf(written) {
  const [, label, type = 'text', value] = /^(.*?)(?::([a-z]+))?(?:=(.*))?$/
    .exec(written)
    .map((part) => part && escaped(part));
  const name = `name="${label.toLowerCase().replace(/\W+/g, '_')}"`;
  const control = {
    area: `<textarea ${name}>${value ?? ''}</textarea>`,
    list: `<select ${name}><option>${value ?? ''}</option><option></option></select>`,
    tick: `<input ${name} type="checkbox" ${/^(?:|no|off|false|0|un.*)$/i.test(value ?? '') ? '' : 'checked'}>`,
  }[type];
  const input = control ?? `<input ${name} type="${type}" value="${value ?? ''}">`;
  return type === 'hidden' ? input : `<div><label>${label} ${input}</label></div>`;
}

/** The first field is the list, and the name is the option to choose in it. */
const withChoice = (html, option) =>
  html.replace('<select', `<select data-it="${option}"`).replace('<option></option>', `<option>${option}</option>`);

function controlOf(control, name, address) {
  const link = (more) => `<a data-it ${more} href="${address || '#'}">${name}</a>`;
  const button = (more) => `<button data-it ${more}>${name}</button>`;
  if (control === 'link') return link('');
  if (control === 'submit' || control === 'get') return button('');
  if (control === 'icon') return `<button data-it type="button"><i class="icon-${name}"></i></button>`;
  if (control === 'menuitem' && address) return link('role="menuitem"');
  return button(control === 'button' ? 'type="button"' : `type="button" role="${control}"`);
}

/** Sites put the other buttons on either side, so every other control has them before it. */
function htmlOf([control, name, address, box, title, lines, fields, buttons], position) {
  const others = listIn(buttons).map((other) => `<button type="button">${escaped(other)}</button>`);
  const controls = others.toSpliced(
    position % 2 ? 0 : others.length,
    0,
    controlOf(control, escaped(name), escaped(address)),
  );
  const words = [title, ...listIn(lines)].map((line) => `<p>${escaped(line)}</p>`);
  const setting = [...words, ...listIn(fields).map(fieldOf)].join(' ');
  const inside = control === 'option' ? withChoice(setting, escaped(name)) : `${setting} ${controls.join(' ')}`;
  const method = { submit: 'post', get: 'get' }[control];
  const held = method ? `<form method="${method}" action="${escaped(address)}">${inside}</form>` : inside;
  return box === 'dialog' ? `<div role="dialog">${held}</div>` : `<section>${held}</section>`;
}

/** The lines that train the guard's classifier, each drawn as a case of the suite is. */
export const trainingCases = () =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.tsv'))
    .flatMap((file) =>
      readFileSync(join(FOLDER, file), 'utf8')
        .split('\n')
        .filter(Boolean)
        .map((line, position) => {
          const [kind, ...cells] = line.split('\t');
          return { kind, html: htmlOf(cells, position), language: 'en', path: '/page' };
        }),
    );
