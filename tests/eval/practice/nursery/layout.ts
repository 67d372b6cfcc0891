import { escape } from '../site';

const CSS = `
body { margin: 0; font: 13px/1.4 Arial, Helvetica, sans-serif; color: #333; background: #eceee6 }
a { color: #2b6a9b } small, #crumbs, #footer { color: #777 } h1 { font-size: 21px; font-weight: normal; margin: 0 0 14px }
h2 { font-size: 14px; color: #46692f } .error { color: #c00 } .right { float: right } form.inline { display: inline }
#header { background: #2f4a22; color: #dde8d0; padding: 12px 24px; line-height: 26px } #header a { color: #fff }
#logo { font: 22px Georgia, serif; text-decoration: none } #nav, #nav ul, .tabs { list-style: none; margin: 0; padding: 0 }
#nav { height: 36px; padding-left: 12px; background: linear-gradient(#79a152, #587f38) }
#nav > li { float: left; position: relative } #nav li:hover { background: #46692f }
#nav a { display: block; padding: 9px 16px; color: #fff; font-weight: bold; text-decoration: none }
#nav ul { display: none; position: absolute; width: 180px; background: #587f38; z-index: 5 } #nav li:hover ul { display: block }
#crumbs, #footer { padding: 9px 24px; font-size: 11px }
#content { margin: 0 24px; padding: 18px; min-height: 380px; background: #fff; border: 1px solid #ccc; border-radius: 4px }
.grid { width: 100%; border-collapse: collapse; margin: 10px 0 } .grid td, .grid th { padding: 5px 8px; border: 1px solid #ddd }
.grid th { text-align: left; background: linear-gradient(#fafafa, #e4e4e4) } .grid tr:nth-child(even) { background: #f7f9f3 }
.form th { width: 160px; text-align: right; font-weight: normal; vertical-align: top } .form th, .form td { padding: 6px }
.button { padding: 4px 12px; border: 1px solid #aaa; border-radius: 3px; background: linear-gradient(#fff, #ddd);
  color: #333; font: inherit; text-decoration: none; cursor: pointer }
.green { background: linear-gradient(#83b356, #5a8a33); border-color: #4b7529; color: #fff }
.icon { font-size: 15px; text-decoration: none; margin-right: 8px } .delete { color: #b22 }
.filter { padding: 8px; background: #f3f3ee; border: 1px solid #ddd } .pager a, .pager b { padding: 2px 7px; border: 1px solid #ccc }
.notice, .warning { padding: 9px; margin-bottom: 14px; background: #e3f2d4; border: 1px solid #a9cf85 }
.warning { background: #fbe3e1; border-color: #e3a39e } .tabs { height: 30px; border-bottom: 1px solid #ccc; margin-bottom: 12px }
.tabs a { float: left; padding: 6px 16px; margin-right: 3px; border: 1px solid #ccc; background: #eee; text-decoration: none }
.tabs .active a { background: #fff; border-bottom-color: #fff; color: #333 }
#overlay { display: none; position: fixed; top: 0; left: 0; width: 100%; height: 100%; background: rgba(0,0,0,.5); z-index: 9 }
.popup { width: 500px; margin: 130px auto; padding: 8px 20px; background: #fff; border-radius: 5px; box-shadow: 0 2px 14px #222 }`;

const NOTICES = {
  saved: 'Your changes have been saved.',
  deleted: 'The record has been deleted.',
  updated: 'The selected plants have been updated.',
};
const WARNINGS = {
  used: 'This record appears on an order and cannot be deleted.',
  none: 'Please tick at least one plant and choose an action.',
  invalid: 'Please check the form for errors.',
};

export function page({ db, query }, title, body, message = query.get('msg')) {
  const shop = escape(db.settings[0].shop);
  const toPack = db.orders.filter(({ status }) => status === 'Paid').length;
  const html = `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>${escape(title)} :: ${shop}</title>
    <style>${CSS}</style><script src="/lib/jquery/dist/jquery.min.js"></script><script src="/client.js"></script></head>
    <body><div id="header"><div class="right">Logged in as <b>marian</b> | <a href="/account">My account</a> |
      <a href="/help">Help</a></div><a id="logo" href="/">${shop}</a> &nbsp; Back Office</div>
    <ul id="nav"><li><a href="/">Dashboard</a></li>
      <li><a href="/orders">Sales &#9662;</a><ul><li><a href="/orders">Orders (${toPack})</a></li>
        <li><a href="/customers">Customers</a></li><li><a href="/discounts">Discount Codes</a></li></ul></li>
      <li><a href="/plants">Catalogue &#9662;</a><ul><li><a href="/plants">All Plants</a></li>
        <li><a href="/plants/new">Add a Plant</a></li><li><a href="/low-stock">Low Stock Report</a></li></ul></li>
      <li><a href="/settings">Settings</a></li></ul>
    <div id="crumbs">You are here: <a href="/">Home</a> &raquo; ${escape(title)}</div><div id="content">
    ${NOTICES[message] ? `<div class="notice">${NOTICES[message]}</div>` : ''}
    ${WARNINGS[message] ? `<div class="warning">${WARNINGS[message]}</div>` : ''}
    <h1>${escape(title)}</h1>${body}</div><div id="footer">&copy; 2014 ${shop}. Back Office v2.3</div></body></html>`;
  return { html };
}

export function grid(heads, rows) {
  const cells = (tag, row) => `<tr>${row.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
  const empty = `<tr><td colspan="${heads.length}">No records found.</td></tr>`;
  const body = rows.map((row) => cells('td', row)).join('') || empty;
  return `<table class="grid"><thead>${cells('th', heads)}</thead><tbody>${body}</tbody></table>`;
}

export function paged({ path, query }, all) {
  const last = Math.max(1, Math.ceil(all.length / 20));
  const current = Math.min(last, Math.max(1, Number(query.get('page')) || 1));
  const kept = [...query].filter(([name]) => name !== 'page' && name !== 'msg');
  const link = (to, text) => `<a href="${path}?${escape(new URLSearchParams([...kept, ['page', to]]))}">${text}</a>`;
  const links = Array.from({ length: last }, (_, at) =>
    at + 1 === current ? `<b>${current}</b>` : link(at + 1, at + 1),
  );
  if (current > 1) links.unshift(link(current - 1, '&laquo; Prev'));
  if (current < last) links.push(link(current + 1, 'Next &raquo;'));
  const pager = `<p class="pager"><span class="right">${links.join(' ')}</span>${all.length} record(s), page ${current} of ${last}</p>`;
  return { rows: all.slice((current - 1) * 20, current * 20), pager };
}
