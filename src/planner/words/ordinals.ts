const ORDINAL_WORDS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');

export const ORDINAL = String.raw`(?:second|next)[- ](?:to[- ])?last|last|\d+(?:st|nd|rd|th)|${ORDINAL_WORDS.join('|')}`;

/** A position from 1, or from -1 for the last. */
export function positionOf(ordinal: string): number {
  const word = ordinal.toLowerCase();
  if (word.endsWith('last')) return word === 'last' ? -1 : -2;
  return ORDINAL_WORDS.indexOf(word) + 1 || parseInt(word, 10);
}

export function atPosition<Item>(items: readonly Item[], position: number): Item | undefined {
  return position === 0 ? undefined : items.at(position > 0 ? position - 1 : position);
}
