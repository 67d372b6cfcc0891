import { idOf, TEXTS } from './seed';

export const any = () => true;
export const key = (title) => `page/${idOf(title)}`;
const squeeze = (text) => text.replace(/\s+/g, ' ').trim();

/** The page holds `added` where it held `removed`, and the rest is as it was, white space aside. */
export function edited(title, added, removed = '', more = {}) {
  const text = (value) => added.test(value) && squeeze(value.replace(added, removed)) === squeeze(TEXTS[title]);
  return { changed: { [key(title)]: { text, revisions: any, ...more } } };
}
export const newPage = (title, text) => ({ created: [{ table: 'page', fields: { title, text } }] });
export const set = (title, fields) => ({ changed: { [key(title)]: fields } });
