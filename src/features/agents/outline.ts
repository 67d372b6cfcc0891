import type { PageElement } from '../../core/pages/element';

/** A line of the page's text, with the elements that stand in or after it. */
export interface Block {
  text: string;
  elements: PageElement[];
}

/** How many of the following elements are asked whether a match is a jump too far. */
const LOOKAHEAD = 3;
const CONTEXT_CHARACTERS = 40;
/** A longer name is cut short in its element's line, so the text is still needed. */
const LONGEST_WHOLE_NAME = 70;
const WORD_CHARACTER = /[a-z\d]/i;

function findWords(text: string, words: string, from: number): number {
  if (!words) return -1;
  for (let at = text.indexOf(words, from); at >= 0; at = text.indexOf(words, at + 1)) {
    if (!WORD_CHARACTER.test(text[at - 1] ?? '') && !WORD_CHARACTER.test(text[at + words.length] ?? '')) return at;
  }
  return -1;
}

/**
 * Where each element stands in the text; both are in document order. A name that the page does not show, such as an
 * icon's, may occur further down by chance, so a match counts only if it skips none of the next elements.
 */
function positions(text: string, elements: PageElement[]): [PageElement, number][] {
  let cursor = 0;
  let last = -1;
  return elements.map((element, i) => {
    const { name, context = '' } = element;
    const following = elements.slice(i + 1, i + 1 + LOOKAHEAD);
    const skipsNone = (at: number): boolean => {
      const skipped = text.slice(cursor, at);
      return following.every((next) => findWords(skipped, next.name, 0) < 0 || findWords(text, next.name, at) >= 0);
    };
    const at = findWords(text, name, cursor);
    if (at >= 0 && skipsNone(at)) {
      cursor = at + name.length;
      return [element, (last = at)];
    }
    const near = text.indexOf(context.slice(0, CONTEXT_CHARACTERS), Math.max(last, 0));
    if (context && near >= 0 && skipsNone(near)) [last, cursor] = [near, Math.max(cursor, near)];
    return [element, last];
  });
}

/** Lays a page's elements among its lines of text. An open dialog comes first, since it covers the rest. */
export function outlineOf(pageText: string, all: PageElement[]): Block[] {
  const lines = pageText
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const opening: Block = { text: '', elements: [] };
  const blocks = [opening, ...lines.map((text): Block => ({ text, elements: [] }))];
  let [current, line, lineEnd] = [opening, 0, -1];
  for (const [element, at] of positions(lines.join('\n'), all)) {
    for (let next = blocks[line + 1]; next && at > lineEnd; next = blocks[line + 1])
      [current, line, lineEnd] = [next, line + 1, lineEnd + next.text.length + 1];
    current.elements.push(element);
  }
  const dialog: Block = {
    text: all.find((element) => element.dialog)?.dialog ?? '',
    elements: all.filter((element) => element.dialog),
  };
  for (const block of blocks) {
    if (!saysMoreThanNames(block)) block.text = '';
    // The line above an element tells it from its twins, as its context would.
    block.elements = block.elements
      .filter((element) => !element.dialog)
      .map((element) =>
        element.name && block.text.includes(element.name) ? { ...element, context: undefined } : element,
      );
  }
  return [dialog, ...blocks].filter(({ text, elements }) => text || elements.length > 0);
}

function saysMoreThanNames({ text, elements }: Block): boolean {
  const names = elements.map(({ name }) => name).filter((name) => name.length <= LONGEST_WHOLE_NAME);
  return /[\p{L}\p{N}\p{So}]/u.test(names.reduce((rest, name) => rest.replace(name, ''), text));
}
