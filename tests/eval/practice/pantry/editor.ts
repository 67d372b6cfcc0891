import { escape, nextId } from '../site';
import { controls, fields, nameOf, read } from './fields';
import { alert, back, card, link, page, submit, tabs } from './layout';
import { SECTIONS } from './sections';

const fieldsOf = (section) => fields(section.form ?? Object.values(section.tabs ?? {}).join('\n'));

function formPage(request, name, row, values, errors = {}) {
  const section = SECTIONS[name];
  const groups = Object.entries(section.tabs ?? { Details: section.form });
  const panes = Object.fromEntries(
    groups.map(([tab, lines]) => [tab, controls(fields(lines), values, request.db, errors)]),
  );
  const [invalid] = groups.find(([, lines]) => fields(lines).some((field) => errors[field.name])) ?? [];
  const body = `${invalid ? alert('Your submitted data was not valid - please correct the errors below.', 'danger') : ''}
    <form method="post" class="form-stacked" autocomplete="off" novalidate>
    ${section.tabs ? `<div class="row">${tabs(panes, invalid, 'flex-column col-3')}</div>` : card('Details', panes.Details)}
    <div class="card form-actions"><div>${submit('Save')} ${submit('Save and continue editing', 'continue', 'secondary')}
    or ${link(`${name}/`, 'cancel')}</div></div></form>`;
  const title = row ? `Update ${section.one} '${row.title ?? nameOf(row)}'` : `Create new ${section.one}`;
  return page(request, title, body, { parent: link(`${name}/`, section.many) });
}

export function edit(request, name, row) {
  const { method, form, db } = request;
  const section = SECTIONS[name];
  if (method === 'GET') return formPage(request, name, row, row ?? section.initial ?? {});
  const { values, errors } = read(fieldsOf(section), form, db);
  for (const key of ['upc', 'code', 'email'].filter((key) => values[key])) {
    const taken = db[name].some((other) => other !== row && other[key].toLowerCase() === values[key].toLowerCase());
    if (taken) errors[key] = `Another ${section.one} already has this value.`;
  }
  if (values.end && values.end < values.start) errors.end = 'The end date must be after the start date.';
  if (/\s/.test(values.code ?? '')) errors.code = 'The code cannot contain spaces.';
  if (Object.keys(errors).length) return formPage(request, name, row, values, errors);
  const id = row?.id ?? nextId(db[name]);
  if (row) Object.assign(row, values);
  else db[name].push({ id, ...values });
  const success = `${row ? 'Updated' : 'Created'} ${section.one} '${values.title ?? nameOf(row ?? values)}'.`;
  return back(form.has('continue') ? `${name}/${id}/edit/` : `${name}/`, { success });
}

export function remove(request, name, row) {
  const { method, db } = request;
  const { one, many } = SECTIONS[name];
  const title = row.title ?? nameOf(row);
  if (method === 'GET') {
    const form = `<form method="post"><p>Delete ${one} <strong>${escape(title)}</strong> - are you sure? This cannot be undone.</p>
      ${submit('Delete', '', 'danger')} or ${link(`${name}/`, 'cancel')}</form>`;
    return page(request, `Delete ${one}?`, card(`Delete ${one}`, form), { parent: link(`${name}/`, many) });
  }
  const key = name === 'category' ? 'categories' : name;
  const users = ['product', 'range', 'offer', 'voucher'].flatMap((other) => db[other]);
  if (users.some((other) => [other[key]].flat().includes(row.id)))
    return back(`${name}/`, { danger: `This ${one} is still in use and cannot be deleted.` });
  db[name] = db[name].filter((other) => other !== row);
  return back(`${name}/`, { success: `Deleted ${one} '${title}'.` });
}
