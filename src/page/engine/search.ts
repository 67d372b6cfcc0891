import { captionOf } from '../describe/caption';
import { allRoots, childrenOf, isElement, isRendered, tidy } from '../describe/dom';
import { drawn } from '../describe/drawn';
import { isVisible } from '../describe/geometry';
import { survey } from '../describe/survey';
import { Refused } from './refusal';

const MATCHES_KEPT = 200;

function byXpath(path: string): Element[] {
  const result = document.evaluate(path, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const nodes = Array.from({ length: result.snapshotLength }, (_, i) => result.snapshotItem(i));
  return nodes.filter((node) => node !== null && isElement(node));
}

function byCaption(caption: string): Element[] {
  const wanted = folded(caption);
  return survey().flatMap(({ element, role }) =>
    role !== 'frame' && folded(captionOf(element)) === wanted ? element : [],
  );
}

/** CSS, which is tried in every shadow root too, XPath, or `caption=` and the label of a field. */
export function bySelector(selector: string): Element[] {
  if (selector.startsWith('caption=')) return byCaption(selector.slice('caption='.length));
  try {
    const found = /^(?:xpath[=/]|\(*\.?\/)/.test(selector)
      ? byXpath(selector.replace(/^xpath[=/]/, ''))
      : allRoots().flatMap((root) => [...root.querySelectorAll(selector)]);
    return found.slice(0, MATCHES_KEPT);
  } catch {
    throw new Refused('badSelector', selector);
  }
}

const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** The innermost visible elements whose words hold `text`. Those with no other words are the last to be left out. */
export function byText(text: string): Element[] {
  const wanted = tidy(folded(text));
  const matches: { element: Element; exact: boolean }[] = [];
  function read(element: Element): string {
    if (!isRendered(element) || /^(?:select|textarea)$/.test(element.localName)) return '';
    const matchesBefore = matches.length;
    let words = '';
    for (const child of childrenOf(element)) {
      if (isElement(child)) words += read(child);
      else if (child instanceof Text) words += folded(child.data);
    }
    if (matches.length > matchesBefore) return ' ';
    const own = tidy(words);
    // A slot has no box, so its words count for the element around it.
    if (own.includes(wanted) && element.localName !== 'slot') {
      if (isVisible(element)) matches.push({ element, exact: own === wanted });
      return ' ';
    }
    return drawn(element).isInline && element.localName !== 'br' ? words : ` ${words} `;
  }
  if (wanted && document.body) read(document.body);
  const kept = new Set(matches.toSorted((a, b) => Number(b.exact) - Number(a.exact)).slice(0, MATCHES_KEPT));
  return matches.filter((match) => kept.has(match)).map(({ element }) => element);
}
