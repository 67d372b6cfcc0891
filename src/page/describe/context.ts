import type { Drawn } from './drawn';
import { textBeside } from './guess-name';
import { contentOf, nameOf } from './name';
import { perPass } from './pass';
import type { Found } from './survey';

const CONTEXT_LIMIT = 160;

const wordsIn = perPass((element: Element) => contentOf(element, CONTEXT_LIMIT));

const titleOf = perPass((element: Element) => {
  const title = element.querySelector('legend, h1, h2, h3, h4, [role=heading]');
  return nameOf(element, 'listbox') || (title ? wordsIn(title) : '');
});

/** A dialog's title, and then its opening words: "Delete this file?" may be in either. */
export const dialogName = perPass((dialog: Element) => {
  const title = titleOf(dialog);
  const words = wordsIn(dialog);
  return words.startsWith(title) ? words : `${title} ${words}`.slice(0, CONTEXT_LIMIT);
});

/** For each of several like elements, the largest part of the page that holds it and none of the others. */
export function cardsOf(twins: Drawn[]): Element[] {
  const isShared = new Map<Drawn, boolean>();
  for (const twin of twins) {
    for (let above = twin.parent; above; above = above.parent) {
      const seen = isShared.has(above);
      isShared.set(above, seen);
      if (seen) break;
    }
  }
  return twins.map((card) => {
    while (card.parent && !isShared.get(card.parent)) card = card.parent;
    return card.element;
  });
}

/** The words that place an element: those of its row or card, or else its group's title or the heading before it. */
export function contextOf({ element, around, heading }: Found, name: string, card?: Element): string | undefined {
  const addsTo = (part?: Element): string => {
    const words = part && part !== element ? wordsIn(part) : '';
    return words === name ? '' : words;
  };
  const inRow = card || (around.group && around.row?.localName !== 'tr') ? '' : addsTo(around.row);
  if (inRow) return inRow;
  const section = (around.group && titleOf(around.group)) || addsTo(heading);
  if (!card) return section || undefined;
  // A row inside the card is the closer fit; twins in one row share the row and differ by the card.
  const words = (around.row && card.contains(around.row) && addsTo(around.row)) || addsTo(card);
  const own = words || textBeside(card, 'previousSibling') || addsTo(around.row);
  const titled = own.includes(section) || (!around.group && words) ? own : `${section} ${own}`.trim();
  return titled.slice(0, CONTEXT_LIMIT) || undefined;
}
