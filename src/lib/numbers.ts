export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const COUNT = String.raw`\d{1,3}|${NUMBER_WORDS.join('|')}`;

/** -1 for a word that is no number. */
export const countOf = (word: string): number =>
  /^\d/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word.toLowerCase());
