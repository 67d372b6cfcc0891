import { isElement, isRendered, parentOf, tidy } from './dom';
import { isGenerated } from './locators';
import { contentOf } from './name';
import { holdsValue } from './role';

/** A tooltip's attribute may hold only the made-up id of its box. */
const isWording = (value: string | null): boolean =>
  Boolean(value) && !/^(?=.+[A-Z].*[A-Z])[\w-]{16,}$/.test(value ?? '');
const LABEL_LIMIT = 80;
const LEVELS_SEARCHED = 4;
const SIBLINGS_SEARCHED = 6;
const FIELDS = 'input:not([type=hidden]), select, textarea, button, [contenteditable]';
/** Words of class names that say how a thing is drawn, not what it is. */
const STYLING =
  /^(?:icons?|ico|btn|button|fa[srlb]?|glyphicon|material|symbols|mdi|bi|ui|js|svg|img|image|lucide|solid|regular|outlined?|sm|md|lg|xs|xl|fw|flex|inline|block|items|center|rounded|cursor|pointer|clickable|active|primary|secondary|default|form|control|wrapper|container|.|\d+)$/;

const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** The nearest words on one side of an element, as long as no other field comes first. */
export function textBeside(element: Element, side: 'previousSibling' | 'nextSibling'): string {
  let from: Element | null = element;
  for (let level = 0; from && from !== document.body && level < LEVELS_SEARCHED; level++, from = parentOf(from)) {
    let node: Node | null = from[side];
    for (let seen = 0; node && seen < SIBLINGS_SEARCHED; seen++, node = node[side]) {
      if (isElement(node) && !isRendered(node)) continue;
      if (isElement(node) && (node.matches(FIELDS) || node.querySelector(FIELDS))) return '';
      if (node instanceof HTMLLabelElement && node.control) return '';
      const words = isElement(node) ? contentOf(node, LABEL_LIMIT + 1) : node instanceof Text ? tidy(node.data) : '';
      if (hasWords(words)) return words.length > LABEL_LIMIT ? '' : words.replace(/\s*[:*]+$/, '');
    }
  }
  return '';
}

function columnHeading(element: Element): string {
  const cell = element.closest('td');
  const heading = cell?.closest('table')?.querySelector('tr')?.cells[cell.cellIndex];
  return heading?.localName === 'th' ? contentOf(heading, LABEL_LIMIT) : '';
}

function wordsOfIdentifiers(identifiers: (string | null | undefined)[]): string {
  const words = identifiers
    .flatMap((identifier) => identifier?.split(/\s+/) ?? [])
    .filter((identifier) => !isGenerated(identifier))
    .flatMap((identifier) =>
      identifier
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .split(/[^\p{L}\d]+/u),
    )
    .filter((word) => word && !STYLING.test(word));
  return [...new Set(words)].slice(0, 4).join(' ');
}

const fileNameOf = (address?: string | null): string | undefined =>
  address?.includes('data:') ? undefined : /([\w-]+)\.(?:png|svg|gif|jpe?g|webp|ico)\b/i.exec(address ?? '')?.[1];

export function iconName(element: Element): string {
  const parts = [element, ...[...element.querySelectorAll('img, svg, use, i, span')].slice(0, 3)];
  const read = (...names: string[]): (string | null)[] =>
    parts.flatMap((part) => names.map((name) => part.getAttribute(name)));
  const { backgroundImage, content } = getComputedStyle(element);
  const symbol = element.querySelector('use')?.href.baseVal.split('#')[1];
  return (
    read('title', 'alt', 'data-tooltip', 'data-title', 'data-original-title').find(isWording) ||
    wordsOfIdentifiers([
      ...read('data-icon', 'data-action'),
      symbol,
      ...[...read('src'), backgroundImage, content].map(fileNameOf),
      ...read('class'),
    ]) ||
    wordsOfIdentifiers(read('id', 'name', 'data-testid'))
  );
}

function fieldName(element: Element, role: string): string {
  const isToggle = /^(?:checkbox|radio|switch)$/.test(role);
  return (
    (isToggle && textBeside(element, 'nextSibling')) ||
    columnHeading(element) ||
    textBeside(element, 'previousSibling') ||
    element.getAttribute('data-placeholder') ||
    wordsOfIdentifiers([element.getAttribute('name') ?? element.getAttribute('id')])
  );
}

/** What a person would call a control whose own name has no words. Empty if there is nothing to go by. */
export function guessName(element: Element, role: string, ownName: string): string {
  if (hasWords(ownName) || role === 'gridcell') return '';
  if (role === 'scrollable') return wordsOfIdentifiers([element.getAttribute('id')]);
  if (holdsValue(role) || /^(?:checkbox|radio|switch)$/.test(role)) return fieldName(element, role);
  // A sign such as "×" or "+" is a name. A glyph of an icon font is not.
  if (/[^\p{Co}\s]/u.test(ownName)) return '';
  return tidy(element.textContent.slice(0, LABEL_LIMIT).replace(/\p{Co}/gu, '')) || iconName(element);
}
