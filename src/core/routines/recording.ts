import { z } from 'zod';
import { type ElementSignature, elementSignatureSchema } from '../pages/element';
import { peersOf } from '../pages/peers';

export const MAX_RECORDED_EVENTS = 500;
/** The key in the `meta` table under which a `RecordingStatus` stands while there is a recording. */
export const RECORDING_STATUS = 'recording';

export interface RecordingStatus {
  steps: number;
  /** It has reached the limit, and takes no more. */
  isFull: boolean;
}

const neighbour = elementSignatureSchema.pick({ name: true, context: true, locators: true });

/** An element as the recorder sends it: with the controls around it, among which it stands at `position`. */
export const seenElementSchema = elementSignatureSchema
  .extend({ around: z.array(neighbour).max(1000), position: z.int() })
  .transform(({ around, position, ...seen }): ElementSignature => ({
    ...seen,
    peers: peersOf(seen, around, position),
  }));
export type SeenElement = z.input<typeof seenElementSchema>;

const element = seenElementSchema;
/** A text that has one character more was cut. */
export const MAX_RECORDED_TEXT = 100_000;
const value = z.string().max(MAX_RECORDED_TEXT + 1);
const name = z.string().max(2000);
/** The clicks and keys from this time on only led up to the event, which takes their place. */
const since = z.number().optional();

/**
 * What the user did in a page. A secret field's text never leaves the page: its event has no value.
 * `before` is what a text of many lines held before the user changed it.
 */
const doingSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('click'),
    element,
    count: z.literal(2).optional(),
    button: z.literal('right').optional(),
  }),
  z.object({ kind: z.literal('type'), element, value: value.optional(), before: value.optional(), since }),
  z.object({ kind: z.literal('select'), element, value, since }),
  z.object({ kind: z.literal('hover'), element }),
  z.object({ kind: z.literal('check'), element, checked: z.boolean() }),
  z.object({ kind: z.literal('key'), element: element.optional(), key: z.string().max(40) }),
  z.object({ kind: z.literal('drag'), element, to: element }),
  z.object({ kind: z.literal('upload'), element, since }),
  /** A form was sent with fields that the page saw no step change. */
  z.object({ kind: z.literal('unset'), fields: z.array(z.object({ name, value: value.optional() })).max(100) }),
  /** A button or a key was used on text that was selected. */
  z.object({ kind: z.literal('selection'), tool: name }),
]);
export const pageEventSchema = doingSchema.and(z.object({ at: z.number().optional() }));
export type PageEvent = z.output<typeof pageEventSchema>;
export type SentPageEvent = z.input<typeof pageEventSchema>;

/** What the recorder in a page is doing. */
export type RecorderMode = 'off' | 'record' | 'point';

export interface RecorderScript {
  setMode(mode: RecorderMode): void;
}

/** What the user did with tabs. `popup` is a tab that a page opened. */
export type BrowserEvent =
  | { kind: 'switch' | 'close' | 'popup' }
  | { kind: 'load'; cause: 'typed' | 'reload' | 'history' | 'page' | 'redirect' };

export type RecordedEvent = (PageEvent | BrowserEvent) & { tabId: number; url: string; at?: number };

export interface BrowsingListener {
  /** Without `url`, the tab's present address is meant. */
  event(tabId: number, event: BrowserEvent, url?: string): void;
  frameLoaded(tabId: number, frameId: number): void;
}
