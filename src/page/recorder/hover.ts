import type { SeenElement } from '../../core/routines/recording';
import { controlOf } from '../describe';
import { isFloating, type Reveal, revealsAround, shownByPointer } from './reveals';
import { report, see } from './seen';

const NEAR_PIXELS = 24;
/** A script answers the pointer within this time, or else after a delay of its own, of up to `INTENT_MS`. */
const AT_ONCE_MS = 50;
const INTENT_MS = 800;
const CONTROLS = 'a[href], button, summary, [role=button], [role=menuitem], [tabindex]';

const reported = new WeakSet<Reveal>();

function areNear(a: DOMRect, b: DOMRect): boolean {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) <= NEAR_PIXELS;
}

/** The element under the pointer that brought a part into view, if one did. */
function triggerOf({ root, at, act, hovers, isByStyle }: Reveal): Element | undefined {
  const hover = hovers.findLast(({ target }) => !root.contains(target));
  if (!hover?.target.isConnected || hover.target.matches('body, html') || (act && act.at >= hover.at)) return undefined;
  const { target } = hover;
  const isBeside = root.parentElement !== document.body && root.parentElement?.contains(target);
  const hangsFromIt = isFloating(root) && areNear(root.getBoundingClientRect(), target.getBoundingClientRect());
  const isAnswer = at - hover.at < (act && at - act.at < INTENT_MS ? AT_ONCE_MS : INTENT_MS);
  const isDialog = root.matches('dialog, [role$=dialog], :has(dialog, [role$=dialog])');
  if (isDialog || !(isByStyle ? isBeside || hangsFromIt : isAnswer && hangsFromIt)) return undefined;
  // The item that holds the menu is named by all that it shows, which is less while the menu is closed.
  const own = target.contains(root) && [...target.querySelectorAll(CONTROLS)].find((each) => !root.contains(each));
  return own || target;
}

/** A control as a replay will find it: without the words that the pointer has brought up, unless it needs that too. */
export function seeUnhovered(control: Element): SeenElement {
  const hints = shownByPointer();
  return hints.some((part) => part.contains(control)) ? see(control) : see(control, ...hints);
}

/** Reports the hovering without which `element` would not be there to click, the outermost menu first. */
export function reportHoversFor(element: Element): void {
  for (const reveal of revealsAround(element).reverse()) {
    const trigger = reported.has(reveal) ? undefined : triggerOf(reveal);
    if (!trigger) continue;
    reported.add(reveal);
    reportHoversFor(trigger);
    report({ kind: 'hover', element: see(controlOf(trigger), reveal.root) });
  }
}
