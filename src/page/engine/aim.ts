import type { Box, FramePlace, Point, Purpose } from '../../core/pages/page-engine';
import { dialogName } from '../describe/context';
import { holds, labelsOf, nearest, parentOf, shadowOf, styleOf } from '../describe/dom';
import { anchorOf, boxOf, faceOf, isVisible } from '../describe/geometry';
import { controlRole } from '../describe/role';
import { isDisabled, isTextField } from '../describe/state';
import { frameAt, outOfFrame } from './frames';
import { Refused } from './refusal';

/** A sticky header or footer covers an element at one alignment, but seldom at all of them. */
const ALIGNMENTS: ScrollLogicalPosition[] = ['nearest', 'center', 'end', 'start'];
const SPOTS = [
  [0.5, 0.5],
  [0.2, 0.5],
  [0.8, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
  [0.05, 0.1],
  [0.95, 0.9],
] as const;
const LAYER_NAME_LIMIT = 80;
/** A script that scrolls the page frame by frame has stopped, once it has left it alone for this long. */
const SCROLL_REST_MS = 60;

let scrolls = { previous: -Infinity, latest: -Infinity };
addEventListener('scroll', () => (scrolls = { previous: scrolls.latest, latest: performance.now() }), {
  passive: true,
});

/** One scroll may be the aim's own. Two in quick succession are the page's. */
const isScrolling = (): boolean => performance.now() - scrolls.previous < SCROLL_REST_MS;

/** The innermost element at a point, through shadow roots. */
export function elementUnder({ x, y }: Point): Element | null {
  let hit = document.elementFromPoint(x, y);
  for (;;) {
    const inner = hit && shadowOf(hit)?.elementFromPoint(x, y);
    if (!inner || inner === hit || holds(inner, hit)) return hit;
    hit = inner;
  }
}

function layerName(hit: Element, target: Element): string {
  const isLayer = (each: Element): boolean => /fixed|sticky/.test(styleOf(each).position) || each.matches('dialog');
  const floating = nearest(hit, (each) => isLayer(each) || holds(each, target));
  const layer = floating && !holds(floating, target) ? floating : hit;
  // A backdrop has no words: they are in the dialog beside it.
  const dialog = [...document.querySelectorAll('dialog[open], [role$=dialog], [aria-modal=true]')].findLast(isVisible);
  const words = holds(layer, target) ? '' : dialogName(layer);
  const id = layer.getAttribute('id');
  const tag = layer.localName + (id ? `#${id}` : layer.classList[0] ? `.${layer.classList[0]}` : '');
  return (words || (dialog && dialogName(dialog)) || tag).slice(0, LAYER_NAME_LIMIT);
}

/** Whether a click on `hit` is a click on `element`. */
function reaches(hit: Element, element: Element): boolean {
  if (holds(element, hit) || holds(faceOf(element), hit) || labelsOf(element).some((label) => holds(label, hit)))
    return true;
  // A menu without script lays an unseen checkbox over its label.
  if (labelsOf(hit).some((label) => holds(label, element))) return true;
  // Slotted text counts as its host's.
  if (shadowOf(hit) && holds(hit, element)) return true;
  const parent = parentOf(element);
  if (styleOf(element).pointerEvents === 'none' && !controlRole(element)) return holds(hit, element);
  // A widget draws its own placeholder or tick over its input, within a wrapper of about the same size.
  const wrapper = element instanceof HTMLInputElement ? nearest(parent, (each) => holds(each, hit)) : undefined;
  if (!wrapper || nearest(hit, (each) => !!controlRole(each) && !holds(each, element))) return false;
  return boxOf(wrapper).height <= Math.max(boxOf(element).height * 2, 48) && styleOf(hit).position !== 'fixed';
}

function pointsOn(face: Element): Point[] {
  const lines = [...face.getClientRects()].filter(({ width, height }) => width > 0 && height > 0);
  return (lines.length > 0 && !(face instanceof HTMLAreaElement) ? lines.slice(0, 3) : [boxOf(face)]).flatMap((box) => {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
    return width > 0 && height > 0 ? SPOTS.map(([x, y]) => ({ x: left + width * x, y: top + height * y })) : [];
  });
}

function isMoving(element: Element): boolean {
  return document.getAnimations().some(({ playState, effect }) => {
    if (playState !== 'running' || !(effect instanceof KeyframeEffect) || !effect.target) return false;
    if (effect.getComputedTiming().endTime === Infinity || !holds(effect.target, element)) return false;
    const properties = effect.getKeyframes().flatMap(Object.keys).join(' ');
    return /transform|translate|scale|\b(?:top|left|right|bottom|margin)|height|width/i.test(properties);
  });
}

export function aim(element: Element, attempt: number, purpose: Purpose): Point & { moving: boolean } {
  if (innerWidth === 0 && window === top) throw new Refused('unsized');
  const face = faceOf(element);
  if (!isVisible(face)) throw new Refused('hidden');
  // A page makes all else inert while a modal is up, and then the modal is the thing to name.
  if (purpose === 'press' && isDisabled(element) && !element.closest('[inert]')) throw new Refused('disabled');
  // A page that scrolls smoothly may still be on its way to the field before, and would carry the element off.
  scrollBy({ top: 0, behavior: 'instant' });
  const block = ALIGNMENTS[attempt % ALIGNMENTS.length];
  anchorOf(face).scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
  const hits = pointsOn(face).flatMap((point) => {
    const hit = elementUnder(point);
    return hit ? { point, hit } : [];
  });
  const [first] = hits;
  if (!first) throw new Refused('hidden');
  if (purpose === 'drop') return { ...first.point, moving: false };
  const reached = hits.filter(({ hit }) => reaches(hit, element));
  if (!reached[0]) throw new Refused('covered', layerName(first.hit, element));
  // The middle of a card may be its Delete button, and that of a label a link to the terms.
  const isOwn = ({ hit }: { hit: Element }): boolean => {
    const inner = nearest(hit, (each) => each === face || each === element || !!controlRole(each));
    return !inner || !holds(face, inner) || inner === face || inner === element || isTextField(inner);
  };
  return { ...(reached.find(isOwn) ?? reached[0]).point, moving: isScrolling() || isMoving(face) };
}

export function throughFrame(place: FramePlace, point: Point): Point {
  const frame = frameAt(place);
  const outer = outOfFrame(frame, point);
  const hit = elementUnder(outer);
  if (!hit) throw new Refused('hidden');
  if (hit !== frame) throw new Refused('covered', layerName(hit, frame));
  return outer;
}

export function reveal(element: Element): Box {
  const face = faceOf(element);
  if (!isVisible(face)) throw new Refused('hidden');
  const block = boxOf(face).height > innerHeight ? 'start' : 'center';
  anchorOf(face).scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = boxOf(face);
  return { x, y, width, height };
}
