import { escape } from '../site';
import { link, list, pageLink } from './layout';
import { categoriesOf, nameOf, normal, spaceOf } from './store';

/** The lead, then one part for each heading. Joined, they give the text back. */
export const sections = (text) =>
  `\n${text}`.split(/^(?===.+==[ \t]*$)/m).map((part, index) => (index ? part : part.slice(1)));
export const headingOf = (part) => /^==+ *(.+?) *==+[ \t]*$/m.exec(part)?.[1];

function inline(db, line) {
  const piece = (text, index) => {
    if (index % 2 === 0)
      return escape(text)
        .replace(/(?:&#39;){3}(.+?)(?:&#39;){3}/g, '<b>$1</b>')
        .replace(/(?:&#39;){2}(.+?)(?:&#39;){2}/g, '<i>$1</i>');
    const [target, label = target.replace(/^:/, '')] = text.split('|');
    return spaceOf(normal(target)) === 'Category' ? '' : pageLink(db, normal(target.replace(/^:/, '')), label);
  };
  return line
    .split(/\[\[([^\]]+)\]\]/)
    .map(piece)
    .join('');
}

function block(db, text) {
  const lines = text.trimEnd().split('\n');
  if (text.startsWith('*')) return list(lines.map((line) => inline(db, line.slice(1))));
  if (text.startsWith(' ')) return `<pre class="box">${escape(text)}</pre>`;
  if (!text.startsWith('{|')) return `<p>${inline(db, text)}</p>`;
  const cells = (line, tag) =>
    line
      .slice(1)
      .split(/\|\||!!/)
      .map((cell) => `<${tag}>${inline(db, cell)}</${tag}>`);
  const rows = lines.filter((line) => /^(!|\|[^-}])/.test(line));
  return `<table class="grid">${rows.map((line) => `<tr>${cells(line, line[0] === '!' ? 'th' : 'td').join('')}</tr>`).join('')}</table>`;
}

/** Sections get edit links only where a `title` is given, so previews and old revisions have none. */
export function render(db, text, title = '') {
  const blocks = (part) =>
    (part.match(/^\{\|[^]*?^\|\}|(?:^\*.*\n?)+|(?:^ .*\n?)+|(?:^[^*\s].*\n?(?!\{\|))+/gm) ?? [])
      .map((found) => block(db, found))
      .join('');
  const [lead, ...parts] = sections(text);
  const contents = parts.map((part, index) => `<a href="#s${index + 1}">${index + 1} ${escape(headingOf(part))}</a>`);
  const body = parts.map((part, index) => {
    const name = escape(headingOf(part));
    const edit = link(title, 'edit', { action: 'edit', section: index + 1 }).replace(
      /title="[^"]*"/,
      () => `title="Edit section: ${name}"`,
    );
    return `<h2><span id="s${index + 1}">${name}</span>${title && `<span class="editsection">[${edit}]</span>`}</h2>${blocks(part.replace(/.*/, ''))}`;
  });
  const categories = categoriesOf({ text }).map((category) => pageLink(db, category, nameOf(category)));
  return `${blocks(lead)}${parts.length > 3 ? `<div id="toc" role="navigation"><b>Contents</b>${list(contents)}</div>` : ''}${body.join('')}
${categories.length ? `<div id="catlinks">${link('Special:Categories', 'Categories')}: ${categories.join(' | ')}</div>` : ''}`;
}
