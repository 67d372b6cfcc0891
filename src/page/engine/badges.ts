import type { BadgeState } from '../../core/pages/page-engine';
import { OWN_MARK } from '../describe/dom';
import { boxOf, faceOf, isInViewport } from '../describe/geometry';
import { inOnePass } from '../describe/pass';
import { elementUnder } from './aim';
import { numbered } from './numbers';

const COLOURS = { idle: '#1d4ed8', acting: '#ea580c', done: '#15803d', failed: '#dc2626' };
/** The panel asks for them every second, so they go soon after it closes. */
const LIFETIME_MS = 4000;
const MARK_MS = 4000;
// Styles are set through the CSSOM, which a page's content security policy does not restrict.
const HOST_STYLE =
  'all: initial !important; position: fixed !important; inset: 0 !important; z-index: 2147483647 !important; ' +
  'pointer-events: none !important; overflow: hidden !important';
const BADGE_STYLE =
  'position: absolute; padding: 0 3px; border-radius: 4px; color: #fff; box-shadow: 0 0 0 1px #fff; ' +
  'font: 700 11px/14px system-ui, sans-serif';

interface Overlay {
  host: HTMLElement;
  refs: number[];
  ending: AbortController;
  expiry?: ReturnType<typeof setTimeout>;
  frame?: number;
}

let overlay: Overlay | undefined;
const marks = new Map<number, { state: BadgeState; at: number }>();

function stateOf(ref: number): keyof typeof COLOURS {
  const mark = marks.get(ref);
  return mark && (mark.state === 'acting' || Date.now() - mark.at < MARK_MS) ? mark.state : 'idle';
}

/** Where an element's badge goes, unless it is off screen or under something else. */
function placeFor(ref: number): DOMRect | undefined {
  const element = numbered(ref);
  const box = element && boxOf(faceOf(element));
  if (!box || !isInViewport(box)) return undefined;
  const hit = elementUnder({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  const layer = hit?.closest('dialog, [role$=dialog]');
  return layer && !layer.contains(element) && element.getRootNode() === document && !marks.has(ref) ? undefined : box;
}

function draw(): void {
  if (!overlay) return;
  const refs = [...new Set([...overlay.refs, ...marks.keys()])];
  const placed = inOnePass(() => refs.map((ref) => ({ ref, box: placeFor(ref) })));
  const badges = placed.flatMap(({ ref, box }) => {
    if (!box) return [];
    const state = stateOf(ref);
    const badge = document.createElement('span');
    badge.textContent = String(ref);
    badge.dataset.state = state;
    badge.style.cssText = `${BADGE_STYLE}; background: ${COLOURS[state]}; left: ${Math.max(box.x - 6, 0)}px; top: ${Math.max(box.y - 7, 0)}px`;
    return badge;
  });
  overlay.host.shadowRoot?.replaceChildren(...badges);
}

function drawSoon(): void {
  if (!overlay) return;
  cancelAnimationFrame(overlay.frame ?? 0);
  overlay.frame = requestAnimationFrame(draw);
}

function createOverlay(): Overlay {
  const host = document.createElement('deckhand-badges');
  host.setAttribute(OWN_MARK, '');
  host.ariaHidden = 'true';
  host.popover = 'manual';
  host.style.cssText = HOST_STYLE;
  host.attachShadow({ mode: 'open' });
  const ending = new AbortController();
  for (const type of ['scroll', 'resize'])
    addEventListener(type, drawSoon, { capture: true, passive: true, signal: ending.signal });
  return { host, refs: [], ending };
}

export function hideBadges(): void {
  clearTimeout(overlay?.expiry);
  overlay?.ending.abort();
  overlay?.host.remove();
  overlay = undefined;
  marks.clear();
}

/** Returns false when asked to keep badges that have gone. */
export function showBadges(refs: number[] | null): boolean {
  if (!refs && !overlay) return false;
  overlay ??= createOverlay();
  if (refs) {
    overlay.refs = refs;
    // Entering the top layer afresh puts the badges above any modal that has opened since.
    document.documentElement.append(overlay.host);
    overlay.host.showPopover();
  }
  clearTimeout(overlay.expiry);
  overlay.expiry = setTimeout(hideBadges, LIFETIME_MS);
  draw();
  return true;
}

export function markBadge(ref: number, state: BadgeState): void {
  if (!overlay) return;
  marks.set(ref, { state, at: Date.now() });
  draw();
}
