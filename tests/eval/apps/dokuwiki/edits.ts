// Expectations for a page edited in place: the part asked for differs, and the rest is still the seed's text.
import { pages } from './seed';

const tidy = (text) => text.replace(/[ \t\r]+$/gm, '').trimEnd();
// A removal leaves a choice of how many blank lines and spaces stay behind. Indentation is list syntax, so it counts.
const closeGaps = (text) =>
  tidy(text)
    .replace(/\n{3,}/g, '\n\n')
    .replace(/(?<=\S) {2,}/g, ' ');

function split(id, part) {
  const parts = pages[id].split(part);
  if (parts.length < 2) throw new Error(`The page ${id} does not contain "${part}".`);
  return parts;
}

const page = (id, text) => ({ [`pages/${id}`]: { text } });

/** Every occurrence of `from` has become `to`. */
export function replaced(id, from, to) {
  const wanted = closeGaps(split(id, from).join(to));
  return page(id, (text) => closeGaps(text) === wanted);
}

export const removed = (id, part) => replaced(id, part, '');

/** Text that matches `addition` stands between `before` and `after`, which are untouched. */
function between(id, before, after, addition) {
  const [head, tail] = [tidy(before), tidy(after).trimStart()];
  return page(id, (stored) => {
    const text = tidy(stored);
    if (!text.startsWith(head) || !text.endsWith(tail)) return false;
    return addition.test(text.slice(head.length, text.length - tail.length).trimEnd());
  });
}

export const appended = (id, addition) => between(id, pages[id], '', addition);

/** One more line, which matches `line`, stands anywhere in the list or table that holds `member`. */
export function listed(id, member, line) {
  const [before, after] = split(id, member);
  const lines = tidy(pages[id]).split('\n');
  const first = before.slice(0, before.lastIndexOf('\n\n')).split('\n').length + 1;
  const last = before.split('\n').length + after.trimEnd().split('\n\n')[0].split('\n').length - 1;
  return page(id, (stored) => {
    const now = tidy(stored).split('\n');
    const at = now.findIndex((text, index) => text !== lines[index]);
    return at >= first && at <= last && line.test(now[at]) && now.toSpliced(at, 1).join('\n') === lines.join('\n');
  });
}
