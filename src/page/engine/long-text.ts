import { tidy } from '../describe/dom';
import { isSecret, isTextField } from '../describe/state';
import { fieldOf, focus, writable } from './fields';

interface Piece {
  node: Text;
  /** Where it begins in the whole text. */
  start: number;
}

function blockOf(node: Node, editor: Element): Element {
  for (let block = node.parentElement; block && block !== editor; block = block.parentElement)
    if (!getComputedStyle(block).display.startsWith('inline')) return block;
  return editor;
}

/** An editor's text with the node behind each piece, which `innerText` does not tell. */
function piecesOf(editor: Element): { whole: string; pieces: Piece[] } {
  const walker = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  const pieces: Piece[] = [];
  let whole = '';
  let block: Element | undefined;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof HTMLBRElement) block = undefined;
    if (!(node instanceof Text) || (!node.data.trim() && blockOf(node, editor) !== block)) continue;
    if (whole && blockOf(node, editor) !== block) whole += '\n';
    block = blockOf(node, editor);
    pieces.push({ node, start: whole.length });
    whole += node.data.replaceAll('\u00a0', ' ');
  }
  return { whole, pieces };
}

export function wholeText(element: Element): string {
  const field = fieldOf(element);
  return isSecret(field) ? '' : isTextField(field) ? field.value : piecesOf(field).whole;
}

/** What an option is called, without its picture's initials before or its description after. */
export function headlineOf(option: Element): string {
  const lines = (option instanceof HTMLElement ? option.innerText : option.textContent).split(/[\n\t]/).map(tidy);
  return lines.find((line) => /[\p{L}\d].{2}/u.test(line)) ?? lines.find(Boolean) ?? '';
}

export function selectText(element: Element, start: number, end: number): void {
  const field = writable(element);
  focus(field);
  if (isTextField(field)) return field.setSelectionRange(start, end);
  const { pieces } = piecesOf(field);
  const placeOf = (offset: number): [Node, number] => {
    const piece = pieces.findLast((each) => each.start <= offset);
    return piece ? [piece.node, Math.min(offset - piece.start, piece.node.length)] : [field, 0];
  };
  getSelection()?.setBaseAndExtent(...placeOf(start), ...placeOf(end));
}

/** An editor that keeps its own model of the text loses paragraphs that the browser splits, and Enter may send it. */
export function pasteLines(element: Element, lines: string): boolean {
  const field = writable(element);
  if (isTextField(field)) return false;
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', lines);
  return !field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
}
