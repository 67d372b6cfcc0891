import { z } from 'zod';
import { type ElementSignature, elementSignatureSchema } from './element';
import { peersOf } from './peers';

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
const value = z.string().max(20_000);

/** What the user did in a page. A secret field's text never leaves the page: its event has no value. */
export const pageEventSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('click'),
    element,
    count: z.literal(2).optional(),
    button: z.literal('right').optional(),
  }),
  z.object({ kind: z.literal('type'), element, value: value.optional() }),
  z.object({ kind: z.literal('select'), element, value }),
  z.object({ kind: z.literal('check'), element, checked: z.boolean() }),
  z.object({ kind: z.literal('key'), element: element.optional(), key: z.string().max(40) }),
  z.object({ kind: z.literal('drag'), element, to: element }),
  z.object({ kind: z.literal('upload'), element }),
]);
export type PageEvent = z.output<typeof pageEventSchema>;
export type SentPageEvent = z.input<typeof pageEventSchema>;

/** What the recorder in a page is doing. */
export type RecorderMode = 'off' | 'record' | 'point';

/** What the user did with tabs. `popup` is a tab that a page opened. */
export type BrowserEvent =
  | { kind: 'switch' | 'close' | 'popup' }
  | { kind: 'load'; cause: 'typed' | 'reload' | 'history' | 'page' | 'redirect' };

export type RecordedEvent = (PageEvent | BrowserEvent) & { tabId: number; url: string };

export interface BrowsingListener {
  /** Without `url`, the tab's present address is meant. */
  event(tabId: number, event: BrowserEvent, url?: string): void;
  frameLoaded(tabId: number, frameId: number): void;
}
