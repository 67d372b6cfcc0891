import type { PageElement } from '../../core/pages/element';
import type { KeyStroke } from '../../lib/keys';
import type { MouseButton, Point } from '../../core/pages/page-engine';
import type { Spot } from '../../core/pages/pages';

/** A mouse and a keyboard. */
export interface Input {
  move(spot: Spot): Promise<void>;
  /** Resolves with an address where a link's new tab has to be opened for it. */
  click(spot: Spot, button: MouseButton, count: number): Promise<string | undefined>;
  /** `destination` is asked once the drag has begun, as that may move things about. */
  drag(from: Spot, destination: () => Promise<Spot>): Promise<void>;
  press(stroke: KeyStroke, focused?: PageElement): Promise<void>;
  insertText(text: string, focused: PageElement): Promise<void>;
}

const DRAG_STEPS = 6;
/** Libraries begin a drag only once the pointer has gone a few pixels. */
export const DRAG_THRESHOLD = 6;
/** Sortable lists look at the pointer on a timer, and would miss a drop that came at once. */
export const DRAG_DWELL_MS = 120;

export const shifted = ({ x, y }: Point, by: Point): Point => ({ x: x + by.x, y: y + by.y });

/** The points that a hand passes on its way, the last being `to`. */
export function pathBetween(from: Point, to: Point): Point[] {
  return Array.from({ length: DRAG_STEPS }, (_, step) => {
    const part = (step + 1) / DRAG_STEPS;
    return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
  });
}
