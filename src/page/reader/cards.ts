import type { Dataset } from '../../core/reader';
import { headingsBefore, textOf, tidy } from './blocks';
import { BLOCK_MARK } from './visible-copy';

const FEWEST_CARDS = 2;
const MOST_FIELDS = 20;
const NOT_CONTENT = 'nav, footer, [role=navigation], [role=menu], [role=contentinfo], [role=table], [role=grid]';
const PRICE = /^\D{0,5}\p{Sc}\s?\d[\d\s.,]*$|^\d[\d\s.,]*(?:\p{Sc}|zł|[A-Z]{3})$/u;
const TELLING_CLASS =
  /title|name|price|author|date|rating|score|brand|company|location|category|description|summary|status|stock|tag/i;

interface Field {
  value: string;
  /** What the markup suggests that it is called. */
  name: string;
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
function fieldsOf(card: Element): Map<string, Field> {
  const fields = new Map<string, Field>();
  const add = (path: string, element: Element, value: string): void => {
    let nth = 1;
    while (fields.has(`${path}#${nth}`)) nth++;
    if (value) fields.set(`${path}#${nth}`, { value, name: nameOf(element, value) });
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
  return fields;
}

function linkOf(card: Element): string {
  const link = card.matches('a[href]') ? card : (card.querySelector(':is(h2, h3, h4) a') ?? card.querySelector('a'));
  const address = link?.getAttribute('href') ?? '';
  return /^https?:/.test(address) ? address : '';
}

function toDataset(cards: Element[], title: () => string): Dataset | undefined {
  const records = cards.map(fieldsOf);
  if (records.some((fields) => fields.size > MOST_FIELDS)) return undefined;
  const paths = [...new Set(records.flatMap((fields) => [...fields.keys()]))];
  const shared = paths.filter((path) => records.filter((fields) => fields.has(path)).length > cards.length / 2);
  const isList = cards[0]!.localName === 'li' && shared.length === 1 && paths.length === 1;
  if ((shared.length < 2 && !isList) || paths.length > MOST_FIELDS) return undefined;
  // Running text with a link or two in it is prose, however alike its paragraphs are.
  if (cards[0]!.localName === 'p') return undefined;

  const columns = paths.map((path) => records.find((fields) => fields.has(path))!.get(path)!.name);
  const rows = records.map((fields) => paths.map((path) => fields.get(path)?.value ?? ''));
  const links = cards.map(linkOf);
  if (links.some(Boolean)) {
    columns.push('Link');
    rows.forEach((row, i) => row.push(links[i]!));
  }
  return { kind: 'cards', title: title(), columns, rows: rows.filter((row) => row.some(Boolean)) };
}

/** Elements that are built alike and stand side by side, in one parent or in the rows of a grid. */
function alikeSiblings(root: Element): Element[][] {
  const groups: Element[][] = [];
  const visit = (parents: Element[]): void => {
    const children = parents.flatMap((parent) => [...parent.children]).filter((child) => !child.matches(NOT_CONTENT));
    for (const alike of Map.groupBy(children, shapeOf).values()) {
      if (alike.length >= FEWEST_CARDS && !alike[0]!.matches('tr, td, th, tbody')) groups.push(alike);
      if (alike[0]!.classList.length > 0) visit(alike);
      else for (const element of alike) visit([element]);
    }
  };
  visit([root]);
  return groups;
}

export function findCards(root: Element): Dataset[] {
  const headingBefore = headingsBefore(root);
  const found = alikeSiblings(root).flatMap((cards) => {
    const dataset = toDataset(cards, () => headingBefore(cards[0]!));
    return dataset ? [{ cards, dataset }] : [];
  });
  // The rows of a grid look like cards too, but what they hold is more cards.
  const holdsMoreCards = ({ cards, dataset }: (typeof found)[number]): boolean =>
    found.some(
      (inner) =>
        inner.cards.length > cards.length &&
        cards[0]!.contains(inner.cards[0]!) &&
        inner.dataset.rows.flat().join('').length >= dataset.rows.flat().join('').length,
    );
  return found.filter((one) => !holdsMoreCards(one)).map(({ dataset }) => dataset);
}
