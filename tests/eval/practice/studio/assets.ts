export const STYLE = `body{font:12px Verdana,sans-serif;color:#333;margin:0}a{color:#169;text-decoration:none;cursor:pointer}
#top-menu{background:#3c4f5a;padding:4px 8px}#top-menu a,#header a,#header label{color:#fff}#top-menu a{margin-right:9px}
#top-menu ul,#main-menu ul,.tabs ul,.pages{margin:0;padding:0}#top-menu li,#main-menu li,.tabs li,.pages li{display:inline-block}
#account,#quick-search,.contextual{float:right}#loggedas{float:right;color:#fff;margin-right:12px}.contextual a,.buttons a{margin:0 5px}
#header{background:#5b8496;color:#fff;padding:8px 8px 0}h1{margin:0;padding-bottom:16px}#main-menu a,.tabs a{display:block;padding:5px 10px}
#main-menu a.selected,.tabs a.selected{background:#eee;color:#444}.tabs{border-bottom:1px solid #bbb;margin-bottom:10px}
#main{display:flex;flex-direction:row-reverse}#content{flex:1;min-width:0;overflow-x:auto;padding:10px;min-height:480px}#sidebar{width:180px;background:#eee;padding:10px}
.box,.details{background:#f6f6f6;border:1px solid #ddd;padding:8px;margin-bottom:10px}.details{background:#ffd}.splitcontent{columns:2}
.tabular p{margin:0;padding:4px 0 4px 140px;break-inside:avoid}.tabular label:not(.inline){float:left;margin-left:-140px;width:132px;text-align:right;font-weight:bold}
.required,.overdue .due_date{color:#b00}em.info{display:block;color:#777;font-size:11px}textarea{width:95%}fieldset{border:1px solid #ddd;margin:6px 0}
table.list{width:100%;border-collapse:collapse;margin:8px 0}.list th{background:#eee}.list td,.list th{padding:4px;border-bottom:1px solid #ddd;text-align:left}
.attribute .label{float:left;width:140px;font-weight:bold}.attribute{padding:2px}.wiki{white-space:pre-wrap}a.closed{text-decoration:line-through}
.flash,#errorExplanation,.nodata{padding:8px;margin:8px 0;border:1px solid #9c9;background:#dfd}#errorExplanation{background:#fdd}.nodata{background:#fec}
.collapsible legend{cursor:pointer}.collapsible legend:before{content:'▾ '}.collapsed legend:before{content:'▸ '}.collapsed>div{display:none}
.pages li{border:1px solid #ccc;padding:3px 7px}.icon-actions{display:inline-block;width:18px;height:14px;overflow:hidden;white-space:nowrap}
.icon-actions:before{content:'⋯';display:inline-block;width:20px}#footer{text-align:center;color:#888;padding:8px}
#context-menu{position:absolute;width:110px;background:#fff;border:1px solid #999;list-style:none;margin:0;padding:2px}#context-menu a{display:block;padding:4px}`;

export const SCRIPT = `const $ = (id) => document.getElementById(id);
const boxes = () => [...document.querySelectorAll('input[name=ids]')];
function unfold(id, focus) { $(id).style.display = ''; $(focus).focus(); $(id).scrollIntoView(); }
function toggleFilter(box) { for (const part of box.closest('tr').querySelectorAll('.operator *, .values *')) part.disabled = !box.checked; }
function addFilter(select) {
  const box = $('cb_' + select.value);
  if (box) { box.closest('tr').style.display = ''; box.checked = true; toggleFilter(box); }
  select.value = '';
}
function openMenu(event, row) {
  event.preventDefault();
  const own = row.querySelector('input[name=ids]'), menu = $('context-menu'), at = event.target.getBoundingClientRect();
  if (!own.checked) for (const box of boxes()) box.checked = box === own;
  const ids = boxes().filter((box) => box.checked).map((box) => 'ids=' + box.value);
  const item = (href, label, more = '') => '<li><a href="/tickets/' + href + '" ' + more + '>' + label + '</a></li>';
  menu.innerHTML = (ids.length > 1 ? item('bulk_edit?' + ids.join('&'), 'Bulk edit')
    : item(own.value + '/edit', 'Edit') + item(own.value + '/time_entries', 'Log time') + item(own.value + '/copy', 'Copy'))
    + item('delete?' + ids.join('&'), 'Delete', 'data-method="post" data-confirm="Are you sure you want to delete the selected ticket(s)?"');
  menu.style.cssText = 'left:' + Math.max(0, at.right + scrollX - 116) + 'px;top:' + (at.bottom + scrollY) + 'px';
}
addEventListener('contextmenu', (event) => { const row = event.target.closest('.hascontextmenu'); if (row) openMenu(event, row); });
addEventListener('click', (event) => {
  const link = event.target.closest('a');
  if (link?.matches('.icon-actions')) return openMenu(event, link.closest('tr'));
  $('context-menu').style.display = 'none';
  if (!link?.dataset.method) return;
  event.preventDefault();
  if (link.dataset.confirm && !confirm(link.dataset.confirm)) return;
  document.body.appendChild(Object.assign(document.createElement('form'), { method: 'post', action: link.href })).submit();
});`;
