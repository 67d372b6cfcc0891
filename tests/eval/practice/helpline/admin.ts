import { escape, nextId } from '../site';
import { area, at, capital, done, each, input, link, page, submit, typed, warning } from './layout';

const PANELS = {
  components: { table: 'component', columns: ['owner'], details: ['description'] },
  milestones: { table: 'milestone', columns: ['due'], details: ['completed', 'description'] },
  priorities: { table: 'priority', columns: [], details: [] },
  versions: { table: 'version', columns: ['released'], details: ['description'] },
};
const DATES = ['due', 'released'];

function field(name, value) {
  if (name === 'completed')
    return `<div class="field"><label><input type="checkbox" name="completed" ${value ? 'checked' : ''}> Completed</label></div>`;
  return `<div class="field"><label>${capital(name)}:<br>${(name === 'description' ? area : input)(name, value)}</label>${DATES.includes(name) ? '<br><em class="hint">Format: YYYY-MM-DD</em>' : ''}</div>`;
}

function problem(rows, row, values) {
  if (!values.name) return 'A name is required.';
  if (rows.some((one) => one !== row && one.name === values.name)) return `"${values.name}" already exists.`;
  const bad = DATES.map((name) => values[name]).find(
    (date) => date && !(/^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date)),
  );
  return bad && `"${bad}" is an invalid date, or the date format is not known. Try "YYYY-MM-DD" instead.`;
}

export function admin(request, given, name) {
  const { db, form } = request;
  const panel = given || 'components';
  if (!Object.hasOwn(PANELS, panel)) return undefined;
  const { table, columns, details } = PANELS[panel];
  const [path, rows, fields] = [`/admin/${panel}`, db[table], ['name', ...columns, ...details]];
  const row = rows.find((one) => one.name === name);
  if (name && !row) return undefined;
  if (form.has('cancel')) return { redirect: path };
  const values = Object.fromEntries(fields.map((one) => [one, one === 'completed' ? form.has(one) : typed(form, one)]));
  const picked = rows.filter((one) => form.getAll('sel').includes(one.name));
  const error = form.has('save')
    ? problem(rows, row, values)
    : form.has('remove') && !picked.length && `No ${table} selected`;
  if (!error && form.has('save')) {
    for (const ticket of db.ticket) if (row && ticket[table] === name) ticket[table] = values.name;
    if (row) Object.assign(row, values);
    else rows.push({ id: nextId(rows), ...values, preset: false });
    return done(request, path, row ? 'Your changes have been saved.' : `The ${table} "${values.name}" has been added.`);
  }
  if (!error && form.has('remove')) {
    db[table] = rows.filter((one) => !picked.includes(one));
    return done(request, path, `The selected ${panel} have been removed.`);
  }
  if (form.has('apply')) {
    for (const one of rows) one.preset = one.name === form.get('default');
    return done(request, path, 'Your changes have been saved.');
  }
  const line = (one) =>
    `<tr><td class="sel"><input type="checkbox" name="sel" value="${escape(one.name)}"></td><td class="name">${link(at(`admin/${panel}`, one.name), one.name)}</td>${each(columns, (column) => `<td>${escape(one[column])}</td>`)}<td class="default"><input type="radio" name="default" value="${escape(one.name)}" ${one.preset ? 'checked' : ''}></td></tr>`;
  const content = row
    ? `<form class="mod" method="post"><fieldset><legend>Modify ${capital(table)}:</legend>${each(fields, (one) => field(one, (error ? values : row)[one]))}${submit('save', 'Save')}${submit('cancel', 'Cancel')}</fieldset></form>`
    : `<form class="addnew" method="post"><fieldset><legend>Add ${capital(table)}:</legend>${each(['name', ...columns], (one) => field(one, values[one]))}${submit('save', 'Add')}</fieldset></form>
<form method="post"><table class="listing"><thead><tr><th class="sel">&nbsp;</th>${each(['name', ...columns, 'default'], (one) => `<th>${capital(one)}</th>`)}</tr></thead><tbody>${each(rows, line)}</tbody></table>
<div class="buttons">${submit('apply', 'Apply changes')}${submit('remove', 'Remove selected items')}</div><p class="hint">You can remove all items from this list to completely hide this field from the user interface.</p></form>`;
  const menu = each(
    Object.keys(PANELS),
    (one) => `<li class="${one === panel ? 'active' : ''}">${link(`/admin/${one}`, capital(one))}</li>`,
  );
  return page(
    request,
    'admin',
    `Administration: ${capital(panel)}`,
    `${warning(error)}<h1>Administration</h1><div id="tabs"><ul><li>Ticket System<ul>${menu}</ul></li></ul></div><div id="tabcontent"><h2>Manage ${capital(panel)}</h2>${content}</div>`,
  );
}
