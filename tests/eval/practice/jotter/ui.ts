export const $ = (selector) => document.querySelector(selector);
export const escape = (value) => String(value ?? '').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
export const each = (rows, draw) => rows.map(draw).join('');
export const icon = (name) => `<i class="bi bi-${name}"></i>`;
export const date = (day) => new Date(day).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
export const redraw = () => dispatchEvent(new Event('redraw'));
export const go = (path) => void (location.hash = path);
export const closeOverlay = () => $('#overlay').replaceChildren();

export const tool = (action, glyph, title, attributes = '') =>
  `<button type="button" class="icon" data-do="${action}" title="${title}" ${attributes}>${icon(glyph)}</button>`;

export function route() {
  const [path, query] = location.hash.slice(2).split('?');
  const [page, id, verb] = path.split('/');
  return { path, page: page || 'notes', id, verb, query: new URLSearchParams(query) };
}

export function toast(message) {
  const element = Object.assign(document.createElement('div'), { className: 'toast', textContent: message });
  $('#toasts').append(element);
  setTimeout(() => element.remove(), 4000);
}

/** Shows the outcome of a change. */
export function done(message) {
  toast(message);
  redraw();
}

/** `submit` gets the value of the dialog's field. The dialog stays open and shows the error if it throws. */
export function dialog(title, content, verb, submit) {
  $('#overlay').innerHTML = `<div class="backdrop dim"><form class="modal" role="dialog"><h2>${title}</h2>${content}
    <div class="error" style="color:#c23b33"></div><div class="bar"><button type="button" class="btn" data-do="close">Cancel</button>
    <button class="btn ${verb === 'Delete' ? 'danger' : 'primary'}">${verb}</button></div></form></div>`;
  const form = $('.modal');
  form.querySelector('input[type=text], select, .btn').focus();
  form.querySelector('input[type=text]')?.select();
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await submit(form.elements.answer?.value.trim());
      closeOverlay();
    } catch (error) {
      form.querySelector('.error').textContent = error.message;
    }
  };
}

export function ask(title, question, value, verb, submit) {
  const field = `<input type="text" name="answer" autocomplete="off" required pattern=".*\\S.*" value="${escape(value)}">`;
  dialog(title, `<p>${question}</p>${field}`, verb, submit);
}

export function menu(anchor, items) {
  const { right, bottom } = anchor.getBoundingClientRect();
  const top = Math.min(bottom, innerHeight - items.length * 30 - 20);
  const item = ([action, glyph, label]) =>
    `<li class="item" role="menuitem" tabindex="-1" data-do="${action}" data-id="${anchor.dataset.id ?? ''}">${icon(glyph)}${label}</li>`;
  $('#overlay').innerHTML = `<div class="backdrop" data-do="close">
    <ul class="menu" role="menu" style="top:${top}px;left:${right - 190}px">${each(items, item)}</ul></div>`;
}

export function markdown(source) {
  return escape(source)
    .replace(/\*\*(.+?)\*\*/g, '<strong>$1</strong>')
    .replace(/\*(.+?)\*/g, '<em>$1</em>')
    .replace(/`(.+?)`/g, '<code>$1</code>')
    .replace(/^#+ (.*)$/gm, '<h3>$1</h3>')
    .replace(/^[-*] (.*)$/gm, '<ul><li>$1</li></ul>')
    .replaceAll('</ul>\n<ul>', '')
    .replace(/^(?!<h3>|<ul>)(.+)$/gm, '<p>$1</p>');
}
