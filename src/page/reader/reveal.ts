import { lettersOf } from './blocks';
import { drawnChildren, isRead } from './visible-copy';

const HIGHLIGHT = 'deckhand-passage';
const SHOWN_MS = 6000;
const PROBE_LENGTH = 24;

interface TextRun {
  node: Text;
  /** Where its letters end in the page's. */
  end: number;
}

function pageLetters(): { letters: string; textRuns: TextRun[] } {
  const textRuns: TextRun[] = [];
  let letters = '';
  const visit = (node: Node): void => {
    if (node instanceof Text) textRuns.push({ node, end: (letters += lettersOf(node.data)).length });
    else if (node instanceof Element && isRead(node, getComputedStyle(node))) [...drawnChildren(node)].forEach(visit);
  };
  visit(document.body);
  return { letters, textRuns };
}

/** Footnote marks and the like are on the page but not in a passage, so it is found where most of its pieces are. */
function locate(passage: string, letters: string): [number, number] | undefined {
  const exact = letters.indexOf(passage);
  if (exact >= 0) return [exact, exact + passage.length];
  const pieces = passage.match(new RegExp(`.{${PROBE_LENGTH}}`, 'gs')) ?? [];
  const found = pieces.map((piece) => letters.indexOf(piece)).filter((at) => at >= 0);
  const runs = found.map((from) => found.filter((at) => at >= from && at < from + passage.length * 1.5));
  const best = runs.sort((a, b) => b.length - a.length)[0];
  return best && [Math.min(...best), Math.max(...best) + PROBE_LENGTH];
}

function offsetOf({ node, end }: TextRun, at: number): number {
  const before = at - (end - lettersOf(node.data).length);
  return [...node.data.matchAll(/[\p{L}\p{N}]/gu)][before]?.index ?? node.length;
}

let unmark: (() => void) | undefined;

/** A highlight changes nothing in the page's own tree. */
function mark(range: Range): void {
  unmark?.();
  const root = range.startContainer.getRootNode() as Document | ShadowRoot;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`::highlight(${HIGHLIGHT}) { background: #ffe066; color: #000 }`);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  CSS.highlights.set(HIGHLIGHT, new Highlight(range));
  const timer = setTimeout(() => unmark?.(), SHOWN_MS);
  unmark = () => {
    clearTimeout(timer);
    CSS.highlights.delete(HIGHLIGHT);
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}

export function reveal(passage: string): boolean {
  const { letters, textRuns } = pageLetters();
  const span = lettersOf(passage) && locate(lettersOf(passage), letters);
  if (!span) return false;
  const first = textRuns.find(({ end }) => end > span[0]);
  const last = textRuns.find(({ end }) => end >= span[1]);
  // The start of a passage is often the tail of the paragraph before, so aim at its middle.
  const middle = textRuns.find(({ end }) => end > (span[0] + span[1]) / 2)?.node;
  if (!first || !last || !middle) return false;
  const range = new Range();
  range.setStart(first.node, offsetOf(first, span[0]));
  range.setEnd(last.node, offsetOf(last, span[1]));

  const holder = middle.parentElement ?? (middle.getRootNode() as ShadowRoot).host;
  for (let fold = holder.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null) {
    fold.open = true;
  }
  holder.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { top, bottom } = range.getBoundingClientRect();
  if (bottom < 0 || top > innerHeight) scrollBy({ top: top - innerHeight / 3, behavior: 'instant' });
  mark(range);
  return true;
}
