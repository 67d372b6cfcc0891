import { childrenOf, isElement, isRendered, styleOf } from '../describe/dom';
import { drawn } from '../describe/drawn';
import { inOnePass } from '../describe/pass';
import { isSecret, isTextField, valueOf } from '../describe/state';
import { restlessNodes } from './changes';

const STATE_ATTRIBUTES = /^(?:class|src|open|disabled|aria-(?:checked|pressed|selected|expanded|valuenow|disabled))$/;
const NO_TEXT = /^(?:textarea|iframe|frame|video|audio|canvas)$/;

function textIn(element: Element): string {
  if (!isRendered(element) || NO_TEXT.test(element.localName)) return '';
  if (element.localName === 'br') return '\n';
  if (element instanceof HTMLSelectElement) return ` ${valueOf(element)} `;
  const { visibility, whiteSpaceCollapse } = styleOf(element);
  const spaces = whiteSpaceCollapse === 'collapse' ? /\s+/g : /[^\S\n]+/g;
  let words = '';
  for (const child of childrenOf(element)) {
    if (isElement(child)) words += textIn(child);
    else if (child instanceof Text && visibility === 'visible') words += child.data.replace(spaces, ' ');
  }
  const { display } = drawn(element);
  if (display === 'table-cell' || /^(?:gridcell|cell|columnheader|rowheader)$/.test(element.role ?? '')) {
    // A cell that holds a whole table is layout, and keeps its lines.
    return words.includes('\t') ? `\n${words}\n` : `${words.replace(/\s+/g, ' ').trim()}\t`;
  }
  if (display === 'inline' || display === 'contents') return words;
  return display.startsWith('inline') ? ` ${words} ` : `\n${words}\n`;
}

export function pageText(): string {
  return inOnePass(() => (document.body ? textIn(document.body) : ''))
    .split('\n')
    .map((line) =>
      line
        .replace(/ +/g, ' ')
        .replace(/ ?\t ?/g, '\t')
        .replace(/^ /, '')
        .trimEnd(),
    )
    .filter(Boolean)
    .join('\n');
}

/** A hash of the address and of all that is drawn, apart from clocks and the like. A secret adds only its length. */
export function fingerprint(): string {
  let hash = 0x811c9dc5;
  const add = (text: string): void => {
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  };
  function visit(element: Element): void {
    if (!isRendered(element) || restlessNodes.has(element)) return;
    add(element.localName + styleOf(element).visibility);
    for (const name of drawn(element).attributes)
      if (STATE_ATTRIBUTES.test(name)) add(name + element.getAttribute(name));
    if (element instanceof HTMLInputElement) add(String(element.checked));
    if (isTextField(element) || element.matches('select, input'))
      add(isSecret(element) ? String(valueOf(element).length) : valueOf(element));
    for (const child of childrenOf(element)) {
      if (isElement(child)) visit(child);
      else if (child instanceof Text) add(child.data);
    }
  }
  add(location.href + document.title);
  if (document.body) inOnePass(() => visit(document.body));
  return (hash >>> 0).toString(36);
}
