import { escape } from '../site';

const STYLE = `body{margin:0;font:14px/1.4 Helvetica,Arial,sans-serif;color:#333}a{color:#36c;text-decoration:none}
ul{list-style:none;margin:0;padding:0}header{display:flex;gap:14px;align-items:center;padding:6px 12px;border-bottom:1px solid #ddd;background:#fbfbfb}
h1{flex:1;margin:0;font-size:22px;font-weight:400}h2{font-weight:400;border-bottom:1px dotted #ccc}.logo a{color:#d40000;font-weight:700}.page{padding:10px}
.dropdown{display:inline}.dropdown ul,.hidden{display:none}.dropdown-menu{color:#333}#dropdown{position:absolute;z-index:20;background:#fff;border:1px solid #b2b2b2;box-shadow:0 1px 3px #aaa}
#dropdown a{display:block;padding:6px 12px;color:#333}#dropdown a:hover{background:#4078c0;color:#fff}.project-header,.views,.page-header ul{display:flex;gap:14px;align-items:center;margin-bottom:8px}
.views{margin:0}.active>a{font-weight:700;color:#000}#form-search{width:380px}input,select,textarea{font:inherit;padding:3px}table{width:100%;border-collapse:collapse;table-layout:fixed}
td,th{border:1px solid #eee;padding:5px;vertical-align:top;text-align:left}th{background:#fbfbfb}.task-board{border:1px solid #999;border-radius:6px;padding:5px;margin-bottom:5px;cursor:pointer}
.task-board a{color:#000}.task-board-icons{text-align:right;font-size:12px}.task-tag{border:1px solid #777;border-radius:3px;padding:0 3px;font-size:12px;background:#fff}
.sidebar-container{display:flex;gap:20px}.sidebar{width:220px}.sidebar li{line-height:1.9}.sidebar-content{flex:1}.task-summary-container{border:2px solid #999;border-radius:8px;padding:0 16px 16px}
.columns{display:flex;gap:30px}.columns>*{flex:1}.table-list-header,.table-list-row{padding:6px;border:1px solid #e5e5e5}.table-list-header{background:#fbfbfb}.table-list-details{color:#777;font-size:12px}
#modal-overlay{position:fixed;inset:0;z-index:10;background:#000d;overflow:auto}#modal-box{width:760px;max-width:90%;margin:3vh auto;padding:10px 18px;background:#fff;border-radius:5px}
#modal-header{text-align:right}form label{display:block;margin-top:8px;font-weight:700}form textarea,#form-title,#form-tags{width:95%}.form-required,.form-errors{color:#b94a48}.form-actions{margin:14px 0}
.btn{padding:4px 12px;border:1px solid #3079ed;background:#4d90fe;color:#fff;font:inherit;cursor:pointer}.btn-red{background:#d14836;border-color:#b0281a}.alert{padding:8px;background:#fcf8e3;color:#8a6d3b}
.alert-fade-out{position:fixed;bottom:0;left:0;right:0;text-align:center;background:#dff0d8;color:#356635}.comment{padding:8px;margin-bottom:6px;background:#fafafa}.comment .dropdown{float:right}`;

const SCRIPT = `const closeModal = () => $('#modal-overlay').remove();
async function load(url, options) {
  const reply = await (await fetch(url, options)).json();
  if (reply.location) return location.assign(reply.location);
  closeModal();
  $('body').append('<div id="modal-overlay"><div id="modal-box"><div id="modal-header"><a href="#" id="modal-close-button" class="js-modal-close"><i class="bi bi-x-lg"></i></a></div><div id="modal-content">' + reply.modal + '</div></div></div>');
  $('.tag-autocomplete').select2({ tags: true, dropdownParent: $('#modal-box') });
  $('.form-date').each((_, input) => flatpickr(input, { allowInput: true, dateFormat: 'm/d/Y' }));
  $('#modal-content [autofocus]').trigger('focus');
}
const selected = () => $('[data-list-item]:checked').get().map((box) => box.value);
const showBulk = () => $('.list-item-actions').toggleClass('hidden', selected().length === 0);
$(document).on('click', 'a[href="#"], .js-modal', (event) => event.preventDefault())
  .on('click', (event) => {
    $('#dropdown').remove();
    const menu = $(event.target).closest('.dropdown-menu');
    if (!menu.length) return;
    const list = $('<div id="dropdown">').append(menu.next().clone().addClass('dropdown-submenu-open')).appendTo('body');
    list.css({ top: menu.offset().top + menu.height(), left: Math.min(menu.offset().left, innerWidth - list.width() - 20) });
  })
  .on('click', '.js-modal', function () { load(this.href + (this.href.includes('/bulk/') ? '?ids=' + selected() : '')); })
  .on('click', '.js-modal-close', closeModal)
  .on('keydown', (event) => { if (event.key === 'Escape') closeModal(); })
  .on('click', '.task-board', function (event) { if (!event.target.closest('a')) location.assign(this.dataset.taskUrl); })
  .on('click', '.filter-helper', function () { $('#form-search').val(this.dataset.filter)[0].form.submit(); })
  .on('click', '[data-select]', function () { $('[data-list-item]').prop('checked', this.dataset.select === 'all'); showBulk(); })
  .on('change', '[data-list-item]', showBulk)
  .on('submit', 'form[method=post]', function (event) {
    event.preventDefault();
    load(this.getAttribute('action'), { method: 'POST', body: new URLSearchParams(new FormData(this)) });
  });
setTimeout(() => $('.alert-fade-out').fadeOut(), 5000);`;

const flashes = new WeakMap();

export const byId = (rows, id) => rows.find((row) => row.id === Number(id));
export const each = (rows, draw) => rows.map(draw).join('');
export const icon = (name) => `<i class="bi bi-${name}" aria-hidden="true"></i>`;
export const link = (href, text, name = '') => `<a href="${href}">${name && icon(name)} ${escape(text)}</a>`;
export const modal = (href, text, name) => `<a href="${href}" class="js-modal">${icon(name)} ${text}</a>`;
export const items = (links) => `<ul>${each(links, (entry) => `<li>${entry}</li>`)}</ul>`;
export const dropdown = (label, links, title = '') =>
  `<div class="dropdown"><a href="#" class="dropdown-menu dropdown-menu-link-icon" ${title && `title="${title}"`}>${label}${icon('caret-down-fill')}</a>${items(links)}</div>`;
export const showDate = (date) => date.replace(/^(\d+)-(\d+)-(\d+)$/, '$2/$3/$1');

/** Ends a modal form: the browser goes to `location`, or reloads the page behind the modal. */
export function done({ db, headers }, message, location = headers.referer ?? '/') {
  flashes.set(db, message);
  return { json: { location } };
}

export function page({ db }, title, body) {
  const flash = flashes.get(db);
  flashes.delete(db);
  const styles = ['bootstrap-icons/font/bootstrap-icons', 'select2/dist/css/select2', 'flatpickr/dist/flatpickr'];
  const scripts = ['jquery/dist/jquery', 'select2/dist/js/select2', 'flatpickr/dist/flatpickr'];
  const mine = [link('/', 'My dashboard', 'speedometer'), link('/profile', 'My profile', 'person-fill')];
  return {
    html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>${escape(title)}</title>
    ${each(styles, (file) => `<link rel="stylesheet" href="/lib/${file}.min.css">`)}<style>${STYLE}</style>
    <header><h1><span class="logo"><a href="/" title="Dashboard">SP</a></span> <span class="title">${escape(title)}</span></h1>
    ${dropdown(
      'Display another project ',
      db.project.map(({ id, name }) => link(`/board/${id}`, name)),
    )}
    ${dropdown(icon('plus-lg'), [modal('/project/new', 'New project', 'plus')])}${dropdown('<span class="avatar-letter">NO</span>', mine)}</header>
    <section class="page">${flash ? `<div class="alert alert-success alert-fade-out">${flash}</div>` : ''}${body}</section>
    ${each(scripts, (file) => `<script src="/lib/${file}.min.js"></script>`)}<script>${SCRIPT}</script></html>`,
  };
}
