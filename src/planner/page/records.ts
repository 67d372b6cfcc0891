import { wordsOf } from '../../lib/words';
import { coverage, holdsPhrase, nameScore, SAME_LETTERS, SAME_SPELLING, termsOf } from '../words/terms';
import { hintWords, isButton, isClickable, isField, isHinted, isIcon, isToggle, shownWithin } from './controls';
import { isCell, isHeaderRow, isTableRow } from './tables';
import { commonAncestor, hasOwnText, holds, innermost, isShown, lineage, type Page, type Part, roleOf } from './tree';

const ITEM_ROLES = /^(row|listitem|article|option|treeitem)$/;

/** What people call the rows of everyday lists, whatever the page calls them. */
const ROW_NOUNS = termsOf(
  'item one thing entry row card result option product order email mail message post comment task todo file document ' +
    'song track video photo article plan subscription newsletter notification alert event meeting booking reservation ' +
    'appointment slot contact user member person request ticket job listing book flight trip hotel room offer',
);
const DESTROYS = /\b(?:delete|remove|cancel|trash|discard|block|revoke|unsubscribe|unfollow)\b/i;

const shapeOf = (part: Part): string =>
  `${part.tag} ${part.attributes.class?.trim().split(/\s+/)[0] ?? ''} ${part.children[0]?.tag ?? ''}`;

const isItem = (part: Part): boolean => /^(tr|li|article)$/.test(part.tag) || ITEM_ROLES.test(roleOf(part));
const piecesOf = (part: Part): Part[] =>
  shownWithin(part).filter((piece) => hasOwnText(piece) || isIcon(piece) || isField(piece) || isToggle(piece));

function looksAlike(a: Part, b: Part): boolean {
  if (a.tag !== b.tag || isCell(a)) return false;
  return (
    isItem(a) ||
    (shapeOf(a) === shapeOf(b) && (Boolean(a.attributes.class) || Math.abs(a.children.length - b.children.length) <= 1))
  );
}

const isCard = (part: Part): boolean =>
  part.tag === 'div' && !part.inline && piecesOf(part).length > 2 && shownWithin(part).some(({ tag }) => tag === 'a');

/** A board may be laid out as a table, with a pile of cards in each cell. Such a row is no record. */
export const holdsCards = (row: Part | undefined): boolean =>
  isTableRow(row) &&
  row?.children.some((cell) => {
    const [first, second] = cell.children.length > 1 ? cell.children.filter(isCard) : [];
    return first?.attributes.class && second && looksAlike(first, second);
  }) === true;

/** A row, a card or a list item: one of several siblings of the same make. */
export function isRecord(part: Part): boolean {
  if (!part.text || isHeaderRow(part) || holdsCards(part)) return false;
  if (isItem(part) || (holdsCards(part.parent?.parent) && isCard(part))) return true;
  return (
    !part.inline &&
    part.parent?.children.some((other) => other !== part && other.text && looksAlike(part, other)) === true &&
    piecesOf(part).length > 1
  );
}

export const recordOf = (part: Part): Part | undefined => lineage(part).find(isRecord);

/** The other rows or cards of a record's list. */
export const siblingsOf = (record: Part): Part[] =>
  record.parent?.children.filter(
    (other) => other !== record && isShown(other) && looksAlike(record, other) && isRecord(other),
  ) ?? [];

/** False for a control that acts on one row of a list, which a request would have had to name. */
export function standsAlone(part: Part): boolean {
  const record = recordOf(part);
  if (!record) return true;
  const labels = innermost(shownWithin(record).filter((other) => other === part || isButton(other)));
  if (wordsOf(record.text).length <= labels.flatMap(({ text }) => wordsOf(text)).length) return true;
  const isKin = (other: Part): boolean => other.tag === part.tag && isClickable(other);
  return !isItem(record) && !siblingsOf(record).flatMap(shownWithin).some(isKin);
}

export const isRowNoun = (word: string): boolean => coverage(termsOf(word), ROW_NOUNS) === 1;

/** Whether a word only says what the rows of a list are, as "invoice" does under the heading Invoices. */
export function isNounFor(page: Page, record: Part, word: string): boolean {
  const around = lineage(record).slice(0, 3);
  const titles = page.parts.filter((part) => /^(h[12]|caption|th)$/.test(part.tag) && !recordOf(part));
  const said = [...around.flatMap(hintWords), ...titles.map(({ text }) => text)].join(' ');
  const isIn = (terms: readonly string[]): boolean => coverage(termsOf(word), terms) === 1;
  const siblings = siblingsOf(record);
  return (
    isRowNoun(word) ||
    isIn(termsOf(said)) ||
    (siblings.length > 0 && [record, ...siblings].every(({ text }) => isIn(termsOf(text))))
  );
}

/** Whether two parts lie in different rows or cards of one list. */
export function inOtherRecords(a: Part, b: Part): boolean {
  const shared = commonAncestor(a, b);
  const [first, second] = [a, b].map((part) => lineage(part).find(({ parent }) => parent === shared));
  return Boolean(first && second && isRecord(first) && isRecord(second) && looksAlike(first, second));
}

const isNavigation = (part: Part): boolean =>
  /^(nav|header|footer|thead)$/.test(part.tag) ||
  /^(navigation|tablist|menu|menubar)$/.test(roleOf(part)) ||
  isHinted(part, /^(pagination|pager|breadcrumbs?|navbar)$/);

export type List = [Part, ...Part[]];

/** The page's lists, the one that `noun` most likely means first. */
export function listsOf(page: Page, noun = ''): List[] {
  const wanted = termsOf(noun);
  const worth = (records: List): number => {
    const [first] = records;
    const around = [...lineage(first).slice(0, 3), ...first.children].flatMap(hintWords).join(' ');
    const isNamed = coverage(wanted, termsOf(`${around} ${isTableRow(first) ? 'row' : ''}`)) > 0;
    const size = records.reduce((sum, record) => sum + Math.min(record.text.length, 200), 0);
    const isForm = records.every((record) => piecesOf(record).length <= 2 && shownWithin(record).some(isField));
    return Math.log(size * records.length) + (isNamed ? 3 : 0) - (lineage(first).some(isNavigation) || isForm ? 6 : 0);
  };
  return page.parts
    .filter(isShown)
    .flatMap((parent) => [
      ...Map.groupBy(
        parent.children.filter((child) => isShown(child) && isRecord(child)),
        (child) => (isItem(child) ? child.tag : shapeOf(child)),
      ).values(),
    ])
    .filter((records): records is List => records.length > 0)
    .map((records) => ({ records, worth: worth(records) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ records }) => records);
}

/** The pieces of text that show a phrase. Those that are the phrase and no more shut out those that only hold it. */
export function anchorsOf(parts: Part[], phrase: string): Part[] {
  const wordsOn = ({ text, attributes }: Part): string => text || (attributes.alt ?? attributes.title ?? '');
  const holding = innermost(parts.filter((part) => part.text.length < 600 && holdsPhrase(wordsOn(part), phrase)));
  const scoreOf = (part: Part): number => nameScore(phrase, wordsOn(part));
  const best = Math.max(...holding.map(scoreOf));
  return best >= SAME_SPELLING ? holding.filter((part) => scoreOf(part) >= Math.min(best, SAME_LETTERS)) : holding;
}

/** The candidates that go with a place: inside it, or else the nearest that are not in another row. */
export function nearestTo(place: Part, candidates: Part[]): Part[] {
  const inside = candidates.filter((part) => holds(place, part));
  if (inside.length > 0) return inside;
  const allowed = candidates.filter((part) => !inOtherRecords(place, part));
  const shared = lineage(place).find((above) => allowed.some((part) => holds(above, part)));
  const near = shared ? allowed.filter((part) => holds(shared, part)) : [];
  // Under a heading, what follows it up to the next one belongs to it.
  const branch = lineage(place).find(({ parent }) => parent === shared);
  const nextHeading = shared?.children.find(
    (child) => branch && child.order > branch.last && shapeOf(child) === shapeOf(branch),
  );
  const following = near.filter(({ order }) => order > place.order && order < (nextHeading?.order ?? Infinity));
  return following.length > 0 ? following : near;
}

/** A record's link or its own text: what opens it, and does nothing else to it. */
export function titleOf(record: Part): Part | undefined {
  const isInert = (part: Part): boolean =>
    !DESTROYS.test(part.text.length < 20 ? part.text : '') &&
    !lineage(part).some(
      (above) => holds(record, above) && above !== record && (isButton(above) || above.tag === 'label'),
    );
  // A link or a clickable word that each row has, such as Edit, is an action, unless it says that it opens the row.
  const standsOut = (part: Part): boolean => part.tag === 'a' || (Boolean(part.pointer) && !part.parent?.pointer);
  const [neighbour] = siblingsOf(record);
  const repeated = new Set((neighbour ? shownWithin(neighbour) : []).filter(standsOut).map(({ text }) => text));
  const isAction = (part: Part): boolean =>
    standsOut(part) && repeated.has(part.text) && !/\b(?:view|open|read|details|more)\b/i.test(part.text);
  const pieces = shownWithin(record).filter((part) => isInert(part) && !isAction(part));
  const texts = pieces.filter(hasOwnText);
  return pieces.find((part) => part.tag === 'a' && part.text) ?? texts.find(isClickable) ?? texts[0];
}

/** What to click when a record is to be clicked: its link, its only button, or its own text. */
export function handleOf(record: Part): Part {
  const title = titleOf(record);
  const [button, ...others] = shownWithin(record).filter(isButton);
  const isHarmless = button && others.length === 0 && /\p{L}/u.test(button.text) && !DESTROYS.test(button.text);
  return (title?.tag !== 'a' && isHarmless ? button : title) ?? record;
}

/** Whether a name undoes or destroys something that a request does not speak of: "Cancel order" does not order. */
export function destroysUnasked(name: string, said: string[]): boolean {
  const word = DESTROYS.exec(name)?.[0];
  return word !== undefined && coverage(termsOf(word), said) < 1;
}
