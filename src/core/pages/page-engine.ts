import type { PageElement, Scene } from './element';
import type { KeyStroke } from '../../lib/keys';
import type { Outline } from './outline';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export type MouseButton = 'left' | 'right' | 'middle';
export type Direction = 'up' | 'down' | 'left' | 'right' | 'top' | 'bottom';
/** A disabled element may be hovered over, and a drop target may lie under what is being dragged. */
export type Purpose = 'press' | 'hover' | 'drop';
export type BadgeState = 'acting' | 'done' | 'failed';

/** What one document can say about one of its elements. */
export type Description = Omit<PageElement, 'ref' | 'pageId' | 'frameId' | 'frameUrl'>;

/** Which elements have a click listener, as positions among the `total` elements of a document. */
export interface Listening {
  total: number;
  positions: number[];
}

export type Query =
  | { kind: 'controls'; listening?: Listening }
  | { kind: 'selector'; selector: string }
  | { kind: 'text'; text: string }
  | { kind: 'refs'; refs: number[] }
  /** No elements, only the visible frames. */
  | { kind: 'frames' }
  | { kind: 'key'; key: number }
  | { kind: 'focus' };

/** What a frame and its parent both know about it, even across origins. `position` is -1 in a shadow root. */
export interface FramePlace {
  position: number;
  url: string;
  width: number;
  height: number;
}

/**
 * One element on its way to the worker. Sending is a third of the cost of a large index, so what most elements have is
 * sent without keys, and a long text as the length that it shares with the row before, and the rest of it.
 */
export type Row = [
  ref: number,
  role: string,
  name: string,
  tag: string,
  visible: 0 | 1,
  inViewport: 0 | 1,
  sharedContext: number,
  context: string,
  sharedHref: number,
  href: string,
  sharedXpath: number,
  xpath: string,
  classes: string[] | 0,
  rest?: Partial<Description>,
];

export interface Listing {
  documentId: string;
  title: string;
  place: FramePlace;
  /** Only the top frame hands out numbers, so a new element of any other has `ref` 0 until `adopt`. */
  rows: Row[];
  /** The visible frames, each with the count of elements that come before it. */
  frames: (FramePlace & { after: number; inViewport: boolean })[];
}

/** Why the engine will not act. `detail` names what is in the way. */
export interface Refusal {
  reason:
    | 'gone'
    | 'unsized'
    | 'hidden'
    | 'disabled'
    | 'readonly'
    | 'covered'
    | 'unfocused'
    | 'badSelector'
    | 'badValue'
    | 'badFile';
  detail?: string;
}

/** How a control takes a value. */
export type FieldKind = 'text' | 'editor' | 'picker' | 'list' | 'dropdown' | 'toggle' | 'cell' | 'slider' | 'none';

export interface Field {
  kind: FieldKind;
  type?: string;
  maxLength?: number;
  multiple?: boolean;
  options?: { label: string; value: string; disabled: boolean; selected: boolean }[];
}

/** A field beside the value that it should hold. `shown` is absent for a secret. */
export interface ReadBack {
  match: 'same' | 'reformatted' | 'empty' | 'different';
  shown?: string;
}

export interface Pulse {
  /** Something changed since `watch`, apart from parts that never stop changing. */
  changed: boolean;
  quietMs: number;
  /** A script has changed the page or begun to leave it, so more may follow. */
  stirred?: boolean;
  /** A part that never stops changing was found during this watch. */
  restless?: boolean;
  /** Only digits have changed, and it is too early to tell whether they are a clock. */
  undecided?: boolean;
  /** Why the browser refused to send a form. */
  invalid?: string;
}

export type Tone = 'error' | 'warning' | 'success';

export interface ShownMessage {
  text: string;
  /** As its markup gives it. */
  tone?: Tone;
  isInForm?: boolean;
  /** It stands in a live region or a toast. Any other box may be a part of the page, such as a hint in a form. */
  isAnnounced: boolean;
}

/** An address, without its query, that a page keeps asking for by itself. */
export interface Poll {
  address: string;
  lastAt: number;
  everyMs: number;
}

/** What a document tells its user at one moment. Two of them, before and after an act, show the site's answer. */
export interface Notices {
  heading: string;
  messages: ShownMessage[];
  /** The name or id of each visible field. */
  fields: string[];
  invalid: { key: string; text: string; isEmpty: boolean }[];
  /** Each form that holds text, as the keys of its fields. */
  filledForms: string[];
  /** What each confirmation dialog or page asks. */
  confirmations: string[];
  polls: Poll[];
}

export interface Scrolled {
  moved: number;
  atEnd: boolean;
}

/** The script in one frame. Every method is called from the worker, with JSON in and out. */
export interface PageEngine {
  list(query: Query): Listing;
  /** Top frame: sets numbers aside for another frame, and returns the first. */
  reserve(count: number): number;
  adopt(first: number): void;
  place(): FramePlace;
  outline(brief?: boolean): Outline;
  text(): string;
  fingerprint(): string;
  scene(ref: number): Scene;

  /** Scrolls to an element, checks that a pointer can reach it, and returns where. Each attempt aligns it differently. */
  aim(ref: number, attempt: number, purpose: Purpose): Point & { moving: boolean };
  /** Turns a point of a child frame into one of this frame, and checks that nothing covers it. */
  throughFrame(place: FramePlace, point: Point): Point;
  hasPointer(): boolean;
  reveal(ref: number): Box;
  frameOrigin(place: FramePlace): Point;
  viewport(): Box & { pageWidth: number; pageHeight: number };
  /** Undefined when nothing in the frame can scroll that way. */
  scroll(ref: number | null, direction: Direction, pixels: number | null): Scrolled | undefined;

  field(ref: number): Field;
  checkWritable(ref: number): void;
  focus(ref: number): void;
  hasFocus(ref: number): boolean;
  /** Focuses a field and selects all that it holds. */
  beginTyping(ref: number): void;
  /** Tells whether the field is a rich editor. */
  endTyping(ref: number): boolean;
  /** All that a text area or an editor holds, a line for each block. Empty for a secret. */
  wholeText(ref: number): string;
  /** The line of an option's text that names it. */
  headline(ref: number): string;
  /** Focuses a field and selects a part of its `wholeText`. */
  selectText(ref: number, start: number, end: number): void;
  /** Offers lines to a rich editor as a paste. False where it leaves that to the browser, and nothing has happened. */
  pasteLines(ref: number, lines: string): boolean;
  /** For a date, time, range or colour input. Returns the value in the input's own format. */
  setValue(ref: number, value: string): string;
  selectOptions(ref: number, positions: number[]): void;
  readBack(ref: number, expected: string): ReadBack;
  receiveChunk(base64: string, isFirst: boolean): void;
  /** Hands the received file to the element's file input, or else drops it on the element. */
  attachFile(ref: number, name: string, type: string): 'input' | 'drop';
  /** Takes a file input from the `relatedTarget` of the next event of this type, for `attachToExpected`. */
  expectInput(eventType: string): void;
  attachToExpected(name: string, type: string): void;

  syntheticMove(point: Point): void;
  /** Returns the address of a link that wants a new tab, which a synthetic click may not open. */
  syntheticClick(point: Point, button: MouseButton, count: number): string | undefined;
  syntheticGrab(point: Point): void;
  syntheticCarry(point: Point): void;
  syntheticDrop(point: Point): void;
  syntheticKey(stroke: KeyStroke): void;
  syntheticText(text: string): void;

  /** After a key, a move of the focus or the caret is an effect too. After a click it proves nothing. */
  watch(isKey: boolean): void;
  pulse(): Pulse | undefined;
  unwatch(): void;
  notices(): Notices;

  /** Badges vanish by themselves unless this is called again in time. Without `refs`, the same ones stay. */
  showBadges(refs: number[] | null): boolean;
  hideBadges(): void;
  markBadge(ref: number, state: BadgeState): void;
}

/** The methods whose first argument is an element's number. */
export type ElementMethod =
  | 'reveal'
  | 'field'
  | 'checkWritable'
  | 'focus'
  | 'hasFocus'
  | 'beginTyping'
  | 'endTyping'
  | 'wholeText'
  | 'headline'
  | 'selectText'
  | 'pasteLines'
  | 'setValue'
  | 'selectOptions'
  | 'readBack'
  | 'markBadge';

export type AfterRef<Method extends ElementMethod> =
  Parameters<PageEngine[Method]> extends [number, ...infer Rest] ? Rest : never;

export type EngineAnswer = { value?: unknown; refusal?: Refusal; error?: string };

/** The one global that the script leaves, in the extension's own world. It takes and gives JSON. */
export interface EngineScript {
  call(calls: EngineCall[]): string[];
}

export type EngineCall = [method: keyof PageEngine, args: string, documentId: string | null];
