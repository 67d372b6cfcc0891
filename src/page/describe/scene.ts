import type { Scene } from '../../core/pages/element';
import { cardAround, dialogAround, isButton, linesOf, partsIn } from './box';
import { nearest } from './dom';
import { type Drawn, drawn, HEADINGS } from './drawn';
import { fieldsOf, formOf, isSubmitButton } from './form';
import { iconName } from './guess-name';
import { contentOf, nameOf } from './name';
import { inOnePass } from './pass';
import { certainRole, holdsValue, writtenRole } from './role';
import { sentFieldsOf } from './sent-fields';

const LEVELS_SEARCHED = 4;
const BUTTONS_LISTED = 20;
/** The most elements in a box to write in, with its toolbar. */
const COMPOSER_PARTS = 150;
const HINT_LIMIT = 200;
const HINT = /^(?:title|aria-description|data-(?:bs-)?(?:tooltip(?:-content)?|tip|(?:original-)?title))$/;
const CHANGE_HANDLER = /^(?:(?:on|v-on:|x-on:|@|wire:|phx-|ng-)change|hx-(?:post|put|patch|delete)|data-.*submit)/;
const DANGER = /(?:^|[\s_-])(?:danger|destructive|negative)(?:$|[\s_-])|(?:^|\s)red(?:$|\s)/i;
const FILTERS = /(?:^|[^a-z])(?:filter|facet|refinement|chip)s?(?:$|[^a-z])/i;

function nearby(control: Element): Drawn[] {
  const own = drawn(control);
  const parts = [own];
  for (let above = own.parent; above && parts.length <= LEVELS_SEARCHED; above = above.parent) parts.push(above);
  return parts.filter(({ tag }) => tag !== 'body' && tag !== 'html');
}

const written = (part: Drawn, ...names: string[]): string => names.map((name) => part.attribute(name) ?? '').join(' ');

function isFold(part: Drawn): boolean {
  if (part.tag === 'summary') return true;
  if (part.attribute('aria-expanded') === null || part.attribute('aria-haspopup') !== null) return false;
  return part.attribute('aria-controls') !== null || HEADINGS.has(part.parent?.tag ?? '');
}

/** A toolbar may sit in a table's head too, but it shares its cell or spans several. */
function isColumnHeading(control: Element): boolean {
  const cell = nearby(control).find((part) => part.tag === 'th' || writtenRole(part) === 'columnheader');
  if (!cell || cell.attribute('colspan') || cell.parent?.children.some(({ tag }) => tag === 'td')) return false;
  return contentOf(cell.element) === contentOf(control);
}

const sorts = (part: Drawn): boolean =>
  part.attribute('aria-sort') !== null || /sort/i.test(written(part, 'class', 'href'));

function placeOf(control: Element): Scene['within'] {
  if (isFold(drawn(control))) return 'fold';
  const around = nearby(control);
  if (isColumnHeading(control)) return around.slice(0, 3).some(sorts) ? 'sorter' : 'columnHeading';
  if (around.some((part) => (writtenRole(part) ?? part.tag) === 'search')) return 'search';
  const isFilter = around.some((part) => FILTERS.test(written(part, 'class', 'id', 'aria-label')));
  return isFilter && !around.some(({ tag }) => tag === 'tr') ? 'filters' : undefined;
}

function requestOf(part: Drawn): Scene['request'] {
  const verb = part.attributes.find((name) => /^hx-(?:post|put|patch|delete)$/.test(name));
  if (verb) return { method: verb.slice('hx-'.length), address: written(part, verb) };
  const method = (part.attribute('data-turbo-method') ?? part.attribute('data-method'))?.toLowerCase();
  const address = part.attribute('data-url') ?? part.attribute('data-href');
  return method || address ? { method: method ?? '', address: address ?? part.attribute('href') ?? '' } : undefined;
}

/** A script's listener cannot be seen, but a list with no button to wait for must have one. */
function actsOnChange(part: Drawn, form: HTMLFormElement | null, box: Element): boolean {
  if (part.tag !== 'select') return false;
  const handlers = [...part.attributes, ...(form ? drawn(form).attributes : [])];
  if (handlers.some((name) => CHANGE_HANDLER.test(name)) || /submit/i.test(written(part, 'class', 'data-action')))
    return true;
  return form ? !fieldsOf(form).some(isSubmitButton) : drawn(box).tag === 'tr' || !partsIn(box).some(isButton);
}

const isTextBox = (part: Drawn): boolean => /^(?:text|search)box$/.test(certainRole(part) ?? '');

const buttonNames = (parts: Drawn[]): string[] =>
  parts
    .filter(isButton)
    .slice(-BUTTONS_LISTED)
    .map(({ element }) => nameOf(element, 'button') || iconName(element));

/** The buttons that follow a field closely, before any other field does. */
function buttonsBeside(field: Element): string[] {
  if (!holdsValue(certainRole(drawn(field)) ?? '')) return [];
  const holders = nearby(field).flatMap(({ parent }) => (parent ? [partsIn(parent.element)] : []));
  const parts = holders.findLast(({ length }) => length <= COMPOSER_PARTS) ?? [];
  const following = parts.slice(parts.findIndex(({ element }) => element === field) + 1);
  const next = following.findIndex(isTextBox);
  return buttonNames(next < 0 ? following : following.slice(0, next));
}

function boxFacts(control: Element, form: Element | null, box: Element, isDialog: boolean): Scene['box'] {
  const parts = partsIn(box);
  const buttons = buttonNames(parts.filter(({ element }) => element !== control));
  const last = parts.findLast((part) => isButton(part) || part.element === control);
  return {
    isDialog,
    lines: linesOf(box),
    buttons,
    endsWithControl: last?.element === control,
    fields: sentFieldsOf(form ?? box),
  };
}

export function sceneOf(control: Element): Scene {
  return inOnePass(() => {
    const part = drawn(control);
    const form = formOf(part);
    const dialog = dialogAround(control);
    const box = dialog ?? cardAround(control, form);
    const speaker = nearest(control, (each) => drawn(each).attribute('lang') !== null);
    return {
      language: speaker ? written(drawn(speaker), 'lang') : '',
      hints: part.attributes.filter((name) => HINT.test(name)).map((name) => written(part, name).slice(0, HINT_LIMIT)),
      icon: iconName(control).slice(0, HINT_LIMIT),
      isDanger: DANGER.test(written(part, 'class', 'data-variant', 'variant')),
      within: placeOf(control),
      request: requestOf(part),
      actsOnChange: actsOnChange(part, form, box),
      buttons: buttonsBeside(control),
      box: boxFacts(control, form, box, dialog !== undefined),
    };
  });
}
