import { escape, nextId } from '../site';
import { area, at, done, each, getButton, hidden, input, link, markup, ME, page, submit, TODAY, typed } from './layout';

export function wiki(request, given) {
  const { db, form, method, query } = request;
  const name = given || 'WikiStart';
  const [path, title, row] = [at('wiki', name), escape(name), db.wiki.find((one) => one.name === name)];
  const action = (method === 'POST' ? form : query).get('action');
  const show = (body) =>
    page(request, 'wiki', name, body, [link('/wiki/WikiStart', 'Start Page'), link('/wiki/TitleIndex', 'Index')]);
  const post = (body) =>
    `<form method="post" action="${path}">${hidden('action', action)}${body}${submit('cancel', 'Cancel')}</form>`;
  if (name === 'TitleIndex')
    return show(
      `<h1>Title Index</h1><ul>${each(db.wiki.map((one) => one.name).sort(), (one) => `<li>${link(at('wiki', one), one)}</li>`)}</ul>`,
    );
  if (form.has('cancel')) return { redirect: path };
  if (form.has('save')) {
    if (row) row.text = typed(form, 'text');
    else db.wiki.push({ id: nextId(db.wiki), name, text: typed(form, 'text') });
    db.session.log.push({ page: name, author: ME, date: TODAY, text: typed(form, 'comment') });
    return done(request, path, 'Your changes have been saved.');
  }
  if (action === 'edit') {
    const text = form.get('text') ?? row?.text ?? '';
    return show(`<h1>Editing ${title}</h1>${form.has('preview') ? `<fieldset id="preview"><legend>Preview (not yet saved)</legend>${markup(typed(form, 'text'))}</fieldset>` : ''}
${post(`${area('text', text, 16)}<fieldset id="changeinfo"><legend>Change information</legend><label>Comment about this change (optional):<br>${input('comment', typed(form, 'comment'), 60)}</label></fieldset>${submit('preview', 'Preview Page')}${submit('save', 'Submit changes')}`)}`);
  }
  if (!row)
    return show(
      `<p>The page ${title} does not exist. You can create it here.</p><div class="buttons">${getButton(path, 'edit', 'Create this page')}</div>`,
    );
  if (action === 'delete' && method === 'POST') {
    db.wiki.splice(db.wiki.indexOf(row), 1);
    return done(request, '/wiki', `The page ${name} has been deleted.`);
  }
  if (action === 'delete')
    return show(
      `<h1>Delete ${title}</h1>${post(`<p><strong>Are you sure you want to completely delete this page?</strong><br>This is an irreversible operation.</p>${submit('', 'Delete page')}`)}`,
    );
  const modified = db.session.log.findLast((entry) => entry.page === name)?.date ?? '2024-01-22';
  return show(
    `<div class="wikipage searchable">${markup(row.text)}</div><p class="hint">Last modified on ${modified}</p><div class="buttons">${getButton(path, 'edit', 'Edit this page')}${getButton(path, 'delete', 'Delete page')}</div>`,
  );
}
