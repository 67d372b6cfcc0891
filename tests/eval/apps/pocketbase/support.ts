export const home = '/_/';
export const list = (collection) => `/_/#/collections?collection=${collection}`;

/** Rich text is judged by its words: whether a sentence got a paragraph of its own is the writer's choice. */
export const reads = (wanted) => (html) =>
  html
    .replace(/<\/p>|<br\s*\/?>|&nbsp;/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/\.$/, '') === wanted.replace(/\.$/, '');
