import { parsePage } from './records';
import { ADMIN, PAGES } from './seed';

export const at = (title) => `/index.php/${title.replaceAll(' ', '_')}`;
export const home = at('Main Page');
export const me = `user/${ADMIN}`;

function place(title) {
  const index = PAGES.findIndex((page) => page.title === title);
  if (index < 0) throw new Error(`The seed has no page called ${title}.`);
  return index;
}

export const page = (title) => `page/${place(title) + 1}`;

/** The text and categories that a page was first saved with. */
export const original = (title) => parsePage(PAGES[place(title)].text);

/** The page's text, with only `from` turned into something that `to` matches in full. */
export function replaced(title, from, to) {
  const [head, tail] = original(title).text.split(from);
  const whole = new RegExp(`^(?:${to.source})$`, to.flags);
  return (text) =>
    text.startsWith(head) && text.endsWith(tail) && whole.test(text.slice(head.length, text.length - tail.length));
}

/** The page's text with every line kept, and `wanted` among the new ones. */
export function added(title, wanted) {
  const kept = original(title).text.split('\n');
  return (text) => {
    const lines = text.split('\n');
    return (
      kept.every((line) => lines.includes(line)) && wanted.test(lines.filter((line) => !kept.includes(line)).join('\n'))
    );
  };
}

/** A move that leaves a redirect, as the form does by default. */
export function moved(from, to) {
  const same = (title) => title.toLowerCase() === to.toLowerCase();
  const text = (value) => value.toLowerCase() === `#redirect [[${to.toLowerCase()}]]`;
  return { changed: { [page(from)]: { title: same } }, created: [{ table: 'page', fields: { title: from, text } }] };
}

// The form protects against moves too, unless told otherwise.
export const adminsOnly = { editProtection: 'sysop', moveProtection: (level) => level === 'sysop' || level === null };
