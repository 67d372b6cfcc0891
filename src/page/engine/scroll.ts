import type { Direction, Scrolled } from '../../core/pages/page-engine';
import { nearest, styleOf } from '../describe/dom';
import { boxOf, canScroll } from '../describe/geometry';
import { inOnePass } from '../describe/pass';
import { survey } from '../describe/survey';

/** Some of the last screenful stays in view, so that no line is skipped. */
const SCREENFUL = 0.8;
/** A page with less room than this only has a stray margin. */
const SLIGHT_OVERFLOW = 40;

type Axis = 'x' | 'y';

const roomIn = (element: Element, axis: Axis): number =>
  axis === 'y' ? element.scrollHeight - element.clientHeight : element.scrollWidth - element.clientWidth;

function pageScroller(axis: Axis): Element | undefined {
  const page = document.scrollingElement;
  const overflows = [document.documentElement, document.body].map(
    (element) => styleOf(element)[axis === 'y' ? 'overflowY' : 'overflowX'],
  );
  const isLocked = /hidden|clip/.test(overflows.find((overflow) => overflow !== 'visible') ?? '');
  return page && !isLocked && roomIn(page, axis) > 0 ? page : undefined;
}

function areaOnScreen(element: Element): number {
  const { left, right, top, bottom } = boxOf(element);
  const width = Math.min(right, innerWidth) - Math.max(left, 0);
  return Math.max(width, 0) * Math.max(Math.min(bottom, innerHeight) - Math.max(top, 0), 0);
}

/** What the user means by "scroll": an open dialog's content, the page, or else its largest pane. */
function mainScroller(axis: Axis): Element | undefined {
  const panes = [...survey().map(({ element }) => element), document.body]
    .filter((element) => canScroll(element, axis) && areaOnScreen(element) > 0)
    .sort((a, b) => areaOnScreen(b) - areaOnScreen(a));
  const page = pageScroller(axis);
  const inModal = panes.find((pane) => nearest(pane, (each) => each.matches(':modal, [aria-modal=true]')));
  return inModal ?? (page && roomIn(page, axis) > SLIGHT_OVERFLOW ? page : (panes[0] ?? page));
}

function scrollerFor(element: Element, axis: Axis): Element | undefined {
  const scrolls = (each: Element): boolean => !each.matches('html, body') && canScroll(each, axis);
  if (scrolls(element)) return element;
  return [...element.querySelectorAll('*')].find(scrolls) ?? nearest(element, scrolls) ?? mainScroller(axis);
}

export function scroll(within: Element | undefined, direction: Direction, pixels: number | null): Scrolled | undefined {
  const axis = direction === 'left' || direction === 'right' ? 'x' : 'y';
  const scroller = document.body && inOnePass(() => (within ? scrollerFor(within, axis) : mainScroller(axis)));
  if (!scroller) return undefined;
  const sign = /up|left|top/.test(direction) ? -1 : 1;
  const position = (): number => (axis === 'y' ? scroller.scrollTop : scroller.scrollLeft);
  const move = (distance: number): number => {
    const from = position();
    scroller.scrollBy({ [axis === 'y' ? 'top' : 'left']: distance, behavior: 'instant' });
    return position() - from;
  };
  const screenful = (axis === 'y' ? scroller.clientHeight : scroller.clientWidth) * SCREENFUL;
  const moved = move(sign * (/top|bottom/.test(direction) ? scroller.scrollHeight : (pixels ?? screenful)));
  // Positions run backwards in right-to-left and bottom-up panes, so the end is found by trying to go further.
  const further = move(sign * 2);
  move(-further);
  return { moved: Math.round(Math.abs(moved)), atEnd: Math.abs(further) < 1 };
}
