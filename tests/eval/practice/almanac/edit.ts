import { escape } from '../site';
import { check, date, error, link, skin, url } from './layout';
import { headingOf, render, sections } from './markup';
import { changes } from './read';
import { ME, now, save } from './store';

export function edit(request) {
  const { db, title, page, query, form, method } = request;
  const posted = method === 'POST';
  const section = query.get('section');
  const topic = section === 'new';
  const parts = sections(page?.text ?? '');
  const part = /^\d+$/.test(section) ? parts[section] : undefined;
  if (section && !topic && part === undefined)
    return skin(request, 'Cannot find section', error('You tried to edit a section that does not exist.'), 404);
  const old = page?.revisions[Number(query.get('oldid')) - 1];
  const current = topic ? '' : (part ?? page?.text ?? '').trimEnd();
  const text = posted ? (form.get('text') ?? '').replaceAll('\r', '').trimEnd() : (old?.text ?? current);
  const automatic =
    old && query.has('undo')
      ? `Undo revision by ${page.revisions.at(-1).user}`
      : Number(section)
        ? `/* ${headingOf(part)} */ `
        : '';
  const summary = form.get('summary') ?? automatic;

  const empty = posted && !text && (topic || !page);
  if (posted && !empty && !form.has('preview') && !form.has('diff')) {
    const signed = text.replaceAll('~~~~', `[[User:${ME}|${ME}]] ${date(now(db))}`);
    if (topic) parts.push(`\n\n${summary.trim() && `== ${summary.trim()} ==\n`}${signed}`);
    else if (section) parts[section] = signed && `${signed}\n\n`;
    save(db, title, section ? parts.join('').trim() : signed, summary.trim(), form.has('minor')).watched =
      form.has('watch');
    return { redirect: url(title) };
  }

  const notes = [
    !page &&
      `<div class="box">You have followed a link to a page that does not exist yet. To create the page, start typing in the box below (see the ${link('Help:Editing', 'help page')} for more info).</div>`,
    page?.protection &&
      '<div class="box"><b>Warning:</b> This page has been protected, so that not every user can edit it.</div>',
    old &&
      `<div class="box">${query.has('undo') ? 'The edit can be undone. Check the comparison below, then save to finish undoing it.' : '<b>Warning:</b> You are editing an earlier revision of this page. If you save it, any later changes will be lost.'}</div>`,
    empty && error('Please enter some text before saving.'),
    form.has('preview') &&
      `<h2>Preview</h2><div class="box"><b>Remember that this is only a preview.</b> Your changes have not yet been saved!</div>${render(db, text)}`,
    (form.has('diff') || old) && changes(current, text),
  ];
  const line = `<p><label for="summary">${topic ? 'Subject' : 'Summary'}:</label> <input id="summary" name="summary" size="70" maxlength="255" title="Enter a short summary [alt-shift-b]" value="${escape(summary)}"></p>`;
  return skin(
    request,
    `${page ? 'Editing' : 'Creating'} ${title}${topic ? ' (new section)' : section ? ' (section)' : ''}`,
    `${notes.filter(Boolean).join('')}<form id="editform" method="post" action="${escape(url(title, { action: 'edit', ...(section && { section }) }))}">${topic ? line : ''}
<textarea id="textbox" name="text" rows="20" cols="80" accesskey="," aria-label="Page source">\n${escape(text)}${text && '\n'}</textarea><div class="box">${topic ? '' : line}
${page && !topic ? check('minor', 'This is a minor edit', form.has('minor')) : ''}${check('watch', 'Watch this page', posted ? form.has('watch') : page?.watched)}
<p class="hint">Please note that all contributions may be edited, altered or removed by other members. Do not submit copyrighted work without permission!</p>
<input type="submit" name="save" value="Save ${page ? 'changes' : 'page'}" title="Save your changes [alt-shift-s]"> <input type="submit" name="preview" value="Show preview">
<input type="submit" name="diff" value="Show changes"> ${link(title, 'Cancel')} | ${link('Help:Editing', 'Editing help')}</div></form>`,
  );
}
