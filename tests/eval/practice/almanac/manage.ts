import { escape } from '../site';
import { checkRow, error, fieldset, input, link, select, skin, url } from './layout';
import { find, isValid, join, log, nameOf, NAMESPACES, normal, spaceOf, talkOf } from './store';

const LEVELS = ['Allow all users', 'Allow only committee', 'Allow only administrators'];
const here = ({ title, action }) => url(title, { action });

export function move(request) {
  const { db, title, page, form, method } = request;
  const talk = title !== talkOf(title) && find(db, talkOf(title));
  const to = normal(join(NAMESPACES.includes(form.get('space')) ? form.get('space') : '', form.get('name') ?? ''));
  const taken = to === title || (find(db, to) ?? page) !== page;
  const problem =
    method === 'POST' &&
    (isValid(to)
      ? taken && 'A page of that name already exists. Please choose another name.'
      : 'The requested page title is not valid.');
  if (method === 'POST' && !problem) {
    const rename = (row, name) =>
      Object.assign(row, {
        title: name,
        redirects: [...row.redirects.filter((old) => old !== name), ...(form.has('redirect') ? [row.title] : [])],
      });
    rename(page, to).watched = form.has('watch');
    if (talk && form.has('talk') && !find(db, talkOf(to))) rename(talk, talkOf(to));
    log(db, `moved page ${title} to ${to}`, form.get('reason'));
    return skin(
      { ...request, title: to },
      'Move succeeded',
      `<p><b>"${escape(title)}" has been moved to "${link(to)}".</b></p><p>${form.has('redirect') ? 'A' : 'No'} redirect has been created.</p>`,
    );
  }
  const rows = [
    select('space', 'Namespace:', ['(Main)', ...NAMESPACES], spaceOf(title)),
    input('name', 'New title:', form.get('name') ?? nameOf(title)),
    input('reason', 'Reason:'),
    talk ? checkRow('talk', 'Move associated talk page', true) : '',
    checkRow('redirect', 'Leave a redirect behind', true),
    checkRow('watch', 'Watch source page and target page', page.watched),
  ];
  return skin(
    request,
    `Move ${title}`,
    `<p>Using the form below will rename a page, moving all of its history to the new name. The page will <b>not</b> be moved if there is already a page at the new title.</p>${error(problem)}${fieldset('Move page', rows, 'Move page', here(request))}`,
  );
}

export function remove(request) {
  const { db, title, page, form, method } = request;
  if (method === 'POST') {
    log(db, `deleted page ${title}`, form.get('comment') || form.get('reason'));
    db.page = db.page.filter((row) => row !== page);
    return skin(
      request,
      'Action complete',
      `<p>"${escape(title)}" has been deleted. See the ${link('Special:Logs', 'deletion log')} for a record of recent deletions.</p><p>Return to ${link('Main Page')}.</p>`,
    );
  }
  const rows = [
    select('reason', 'Reason:', ['Other reason', 'Spam', 'Duplicate', 'Out of date', 'Author request']),
    input('comment', 'Other/additional reason:', `content was: "${page.text.split('\n')[0].slice(0, 50)}"`),
  ];
  return skin(
    request,
    `Delete "${title}"`,
    `<p>You are about to delete a page along with all of its history. Please confirm that you intend to do this and that you understand the consequences.</p>${fieldset('Delete', rows, 'Delete page', here(request))}`,
  );
}

export function protect(request) {
  const { db, title, page, form, method } = request;
  if (method === 'POST') {
    const [edit, move] = ['edit', 'move'].map((name) => LEVELS.find((level) => level === form.get(name)) ?? LEVELS[0]);
    page.protection =
      edit === LEVELS[0] && move === LEVELS[0]
        ? null
        : { edit, move, expires: form.get('expires'), cascade: form.has('cascade') };
    page.watched = form.has('watch');
    log(db, `${page.protection ? 'protected' : 'removed protection from'} ${title}`, form.get('reason'));
    return { redirect: url(title) };
  }
  const rows = [
    select('edit', 'Edit:', LEVELS, page.protection?.edit),
    select('move', 'Move:', LEVELS, page.protection?.move),
    select('expires', 'Expires:', ['infinite', '1 day', '1 week', '1 month', '1 year'], page.protection?.expires),
    checkRow('cascade', 'Protect pages included in this page (cascading protection)', page.protection?.cascade),
    input('reason', 'Reason:'),
    checkRow('watch', 'Watch this page', page.watched),
  ];
  return skin(
    request,
    `Change protection level for "${title}"`,
    `<p>Here you may view and change the protection level for the page <b>${escape(title)}</b>.</p>${fieldset('Confirm protection', rows, 'Confirm', here(request))}`,
  );
}

export function watch(request) {
  const { title, page, method, action } = request;
  const on = action === 'watch';
  if (method !== 'POST')
    return skin(
      request,
      title,
      fieldset(
        on ? 'Add this page to your watchlist?' : 'Remove this page from your watchlist?',
        [],
        'OK',
        here(request),
      ),
    );
  page.watched = on;
  return skin(
    request,
    title,
    `<p>"${link(title)}" has been ${on ? 'added to' : 'removed from'} your ${link('Special:Watchlist', 'watchlist')}.</p>`,
  );
}
