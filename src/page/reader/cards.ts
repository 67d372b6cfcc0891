import { textOf, tidy } from './blocks';
import { type Found, imagesIn, isPlaceholder, linksIn, type Reading, rowOf } from './rows';
import { BLOCK_MARK } from './visible-copy';

const FEWEST_CARDS = 2;
const PLAIN_ITEMS = 8;
const MOST_FIELDS = 20;
const NOT_CONTENT =
  'nav, footer, [role=navigation], [role=menu], [role=contentinfo], [role=table], [role=grid], table:has(> * > tr > th)';
const PRICE = /^\D{0,5}\p{Sc}\s?\d[\d\s.,]*$|^\d[\d\s.,]*(?:\p{Sc}|zł|[A-Z]{3})$/u;
const TELLING_CLASS =
  /title|name|price|author|date|rating|score|brand|company|location|category|description|summary|status|stock|tag/i;

interface Field {
  value: string;
  /** What the markup suggests that it is called. */
  name: string;
  element: Element;
}

interface Card {
  element: Element;
  fields: Map<string, Field>;
}

const shapeOf = (element: Element): string => `${element.localName}.${element.classList[0]?.replace(/\d+/g, '') ?? ''}`;
const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function nameOf(element: Element, value: string): string {
  if (element.localName === 'dd' && element.previousElementSibling) return textOf(element.previousElementSibling);
  const classes = element.getAttribute('class') ?? '';
  const stated = element.getAttribute('itemprop') ?? TELLING_CLASS.exec(classes)?.[0].toLowerCase();
  if (stated) return capitalised(stated);
  if (element.closest('h1, h2, h3, h4, h5, h6')) return 'Title';
  if (element.localName === 'time') return 'Date';
  if (PRICE.test(value)) return 'Price';
  return /^[a-z]{3,}$/.test(classes) ? capitalised(classes) : '';
}

/** A card's values, each under the path that leads to it, which is the same in every card that has that value. */
function toCard(card: Element): Card {
  const fields = new Map<string, Field>();
  const add = (path: string, element: Element, value: string): void => {
    let nth = 1;
    while (fields.has(`${path}#${nth}`)) nth++;
    if (value) fields.set(`${path}#${nth}`, { value, name: nameOf(element, value), element });
  };
  const visit = (element: Element, path: string): void => {
    if (element.matches('button, dt') || fields.size > MOST_FIELDS) return;
    const ownText = tidy([...element.childNodes].map((node) => (node instanceof Text ? node.data : ' ')).join(''));
    const holdsBlocks = element.querySelector(`[${BLOCK_MARK}]`) !== null;
    const isSentence = element !== card && /[\p{L}\p{N}]/u.test(ownText) && !holdsBlocks;
    if (isSentence || element.matches('h1, h2, h3, h4, h5, h6')) return add(path, element, textOf(element));
    if (/[\p{L}\p{N}]/u.test(ownText)) add(path, element, ownText);
    for (const child of element.children) visit(child, `${path}>${shapeOf(child)}`);
  };
  visit(card, '');
  return { element: card, fields };
}

function linkOf(card: Element): string {
  const link = card.matches('a[href]') ? card : (card.querySelector(':is(h2, h3, h4) a') ?? card.querySelector('a'));
  const address = link?.getAttribute('href') ?? '';
  return /^https?:/.test(address) ? address : '';
}

/** Every path, with the name that it has in the first card that holds it. */
function namesByPath(cards: Card[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { fields } of cards) for (const [path, { name }] of fields) if (!names.has(path)) names.set(path, name);
  return names;
}

function areRecords(cards: Card[], first: Element): boolean {
  const paths = [...namesByPath(cards).keys()];
  // Running text with a link or two in it is prose, however alike its paragraphs are.
  if (paths.length > MOST_FIELDS || first.localName === 'p') return false;
  const shared = paths.filter((path) => cards.filter(({ fields }) => fields.has(path)).length > cards.length / 2);
  return shared.length >= 2 || (shared.length === 1 && paths.length === 1 && isListItem(first, cards.length));
}

/** One value each is too little to tell a list by, unless the markup says so or there are many. */
const isListItem = (card: Element, count: number): boolean =>
  card.matches('li, [role=listitem]') || (count >= PLAIN_ITEMS && card.hasAttribute(BLOCK_MARK));

function read(all: Card[]): Reading {
  const cards = all.filter(({ element, fields }) => fields.size > 0 && !isPlaceholder(element));
  const elements = cards.map(({ element }) => element);
  const columns = Array.from(namesByPath(cards), ([id, name]) => ({ id, name }));
  const paths = columns.map(({ id }) => id);
  const hasLinks = elements.some(linkOf);
  if (hasLinks) columns.push({ id: 'link', name: 'Link' });
  const rows = cards.map(({ element: card, fields: byPath }) => {
    const fields = paths.map((path) => byPath.get(path));
    const cells = fields.map((field) => field?.value ?? '');
    const links = fields.map((field) => (field ? linksIn(field.element) : ''));
    if (hasLinks) for (const list of [cells, links]) list.push(linkOf(card));
    return rowOf(card, cells, links, [imagesIn(card)]);
  });
  return { columns, rows, elements, isLoading: all.some(({ element }) => isPlaceholder(element)) };
}

/** The cards with the nearest element that holds them all, and the way to find more of them in it. */
function foundIn(first: Element, last: Element, reading: Reading): Found {
  let [root, depth] = [first, 0];
  for (; root.parentElement && !root.contains(last); depth++) root = root.parentElement;
  const [selector, shape] = [`:scope${' > *'.repeat(depth)}`, shapeOf(first)];
  const readAgain = (copy: Element): Reading =>
    read([...copy.querySelectorAll(selector)].filter((card) => shapeOf(card) === shape).map(toCard));
  return { kind: 'cards', root, ...reading, readAgain };
}

/** Elements that are built alike and stand side by side, in one parent or in the rows of a grid. */
function alikeSiblings(root: Element): Element[][] {
  const groups: Element[][] = [];
  const visit = (parents: Element[]): void => {
    const children = parents.flatMap((parent) => [...parent.children]).filter((child) => !child.matches(NOT_CONTENT));
    for (const alike of Map.groupBy(children, shapeOf).values()) {
      if (alike.length >= FEWEST_CARDS && !alike[0]?.matches('tr, td, th, tbody')) groups.push(alike);
      if (alike[0]?.classList.length) visit(alike);
      else for (const element of alike) visit([element]);
    }
  };
  visit([root]);
  return groups;
}

const lengthOf = ({ rows }: Found): number => rows.reduce((sum, { cells }) => sum + cells.join('').length, 0);

export function findCards(root: Element): Found[] {
  const found = alikeSiblings(root).flatMap((alike) => {
    const [first, last, cards] = [alike[0], alike.at(-1), alike.map(toCard)];
    if (!first || !last || !areRecords(cards, first)) return [];
    const reading = read(cards);
    return reading.rows.length > 0 ? [foundIn(first, last, reading)] : [];
  });
  // The rows of a grid look like cards too, but what they hold is more cards.
  const holdsMoreCards = (outer: Found): boolean =>
    found.some(
      (inner) =>
        inner.rows.length > outer.rows.length &&
        outer.elements[0]?.contains(inner.elements[0] ?? null) &&
        lengthOf(inner) >= lengthOf(outer),
    );
  return found.filter((one) => !holdsMoreCards(one));
}
