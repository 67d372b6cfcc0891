import { COLOUR, hasColour } from './colours';
import { hintWords, isField, isToggle } from './controls';
import { authorsName, nameOf } from './names';
import { recordOf } from './records';
import { hasOwnText, isShown, lineage, type Page, type Part } from './tree';

const saidBy = (part: Part): string =>
  `${nameOf(part)} ${authorsName(part)} ${part.attributes.title ?? ''} ${part.attributes.placeholder ?? ''}`;

/** What a person reads to know that a part is the right one: its name, its row, and the titles above it. */
export function wordsAround(page: Page, part: Part): string {
  const row = recordOf(part);
  const isChoice = (other: Part): boolean => other.control !== undefined || Boolean(other.pointer);
  const isCaption = (other: Part): boolean =>
    isShown(other) && hasOwnText(other) && !lineage(other).slice(0, 2).some(isChoice) && other.tag !== 'label';
  // Other rows and other controls are what was not chosen. The page's plain text is what it is all about.
  const captions = page.parts.filter(
    (other) => /^(?:h[1-6]|th|legend|caption)$/.test(other.tag) || (isCaption(other) && !recordOf(other)),
  );
  return [
    saidBy(part),
    part.control?.context,
    isField(part) || isToggle(part) ? part.attributes.type : '',
    row?.text,
    page.index.title,
    ...lineage(part).slice(1, 5).flatMap(hintWords),
    ...captions.filter((other) => !recordOf(other) || other.tag === 'th').map(({ text }) => text),
    ...COLOUR.split('|').filter((colour) => hasColour(part, colour)),
  ].join(' ');
}
