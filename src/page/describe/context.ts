import { parentOf } from './dom';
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
export function cardsOf(twins: Element[]): Map<Element, Element> {
  const isShared = new Map<Element, boolean>();
  for (const twin of twins) {
    for (let above = parentOf(twin); above; above = parentOf(above)) {
      const seen = isShared.get(above);
      if (seen) break;
      isShared.set(above, seen === false);
    }
  }
  const cardOf = (inner: Element): Element => {
    const above = parentOf(inner);
    return above && !isShared.get(above) ? cardOf(above) : inner;
  };
  return new Map(twins.map((twin) => [twin, cardOf(twin)]));
}

/** The words that place an element: those of its row or card, or else its group's title or the heading before it. */
export function contextOf({ element, around, heading }: Found, name: string, card?: Element): string | undefined {
  const addsTo = (part?: Element): string => (part && part !== element && wordsIn(part) !== name ? wordsIn(part) : '');
  const section = (around.group && titleOf(around.group)) || addsTo(heading);
  const isTableRow = around.row?.localName === 'tr';
  if (!card) return (isTableRow || !around.group ? addsTo(around.row) : '') || section || undefined;
  // A row inside the card is the closer fit; twins in one row share the row and differ by the card.
  const words = (around.row && card.contains(around.row) && addsTo(around.row)) || addsTo(card);
  const own = words || textBeside(card, 'previousSibling') || addsTo(around.row);
  const titled = own.includes(section) || (!around.group && words) ? own : `${section} ${own}`.trim();
  return titled.slice(0, CONTEXT_LIMIT) || undefined;
}
