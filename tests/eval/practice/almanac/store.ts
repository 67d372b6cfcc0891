export const ME = 'Rowan Teague';
export const NAMESPACES = ['Talk', 'User', 'User talk', 'Help', 'Help talk', 'Category', 'Category talk'];
export const GROUPS = ['Administrators', 'Bots', 'Bureaucrats', 'Committee', 'Instructors', 'Race officers'];

const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const spaceOf = (title) =>
  NAMESPACES.find((name) => title.toLowerCase().startsWith(`${name.toLowerCase()}:`)) ?? '';
export const nameOf = (title) => (spaceOf(title) ? title.slice(spaceOf(title).length + 1) : title);
export const join = (space, name) => (space ? `${space}:` : '') + capital(name.trim());
export const isValid = (title) => nameOf(title) !== '' && !/[#<>[\]|{}]/.test(title);
export const subjectOf = (title) => join(spaceOf(title).replace(/ ?talk/i, ''), nameOf(title));
export const talkOf = (title) => join(capital(`${spaceOf(subjectOf(title))} talk`.trim()), nameOf(title));

export function normal(typed) {
  const title = (typed ?? '').replace(/[_\s]+/g, ' ').trim();
  return join(spaceOf(title), nameOf(title));
}

export const find = (db, title) => db.page.find((page) => page.title === title || page.redirects.includes(title));
export const sorted = (db) => db.page.toSorted((a, b) => a.title.localeCompare(b.title));
export const linksOf = ({ text }) =>
  [...text.replace(/^ .*/gm, '').matchAll(/\[\[([^\]|]+)(?:\|[^\]]*)?\]\]/g)].map((link) => normal(link[1]));
export const categoriesOf = (page) => linksOf(page).filter((title) => spaceOf(title) === 'Category');
export const blank = (title) => ({ title, text: '', revisions: [], redirects: [], protection: null, watched: false });

/** A clock that runs on from the last revision, so that every run shows the same dates. */
export const now = (db) => Math.max(...db.page.flatMap((page) => page.revisions.map(({ at }) => at))) + 60_000;
export const log = (db, text, why) => db.log.unshift({ at: now(db), text: `${ME} ${text}${why ? ` (${why})` : ''}` });

export function save(db, title, text, summary, minor) {
  const page = find(db, title) ?? db.page[db.page.push({ id: ++db.lastId, ...blank(title) }) - 1];
  if (text !== page.text) page.revisions.push({ user: ME, at: now(db), text, summary, minor });
  return Object.assign(page, { text });
}
