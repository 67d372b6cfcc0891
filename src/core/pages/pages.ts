import type { PageElement, PageIndex, Scene } from './element';
import type { KeyStroke } from '../../lib/keys';
import type { Outline } from './outline';
import type {
  AfterRef,
  Direction,
  ElementMethod,
  MouseButton,
  PageEngine,
  Point,
  Purpose,
  Scrolled,
} from './page-engine';

export interface Pages {
  /** Wakes a sleeping tab and waits for a load under way. Refuses a page that extensions may not touch. */
  ready(tabId: number, signal: AbortSignal): Promise<void>;
  /** Injects the engine if need be, wakes a sleeping tab, and lists the interactive elements of every frame. */
  index(tabId: number, signal: AbortSignal, options?: { skipsListeners?: boolean }): Promise<PageIndex>;
  /** The elements that a CSS selector or an XPath finds, interactive or not; each gets a ref. */
  select(tabId: number, selector: string, signal: AbortSignal): Promise<PageElement[]>;
  /** The innermost visible elements whose text holds `text`, interactive or not; each gets a ref. */
  findText(tabId: number, text: string, signal: AbortSignal): Promise<PageElement[]>;
  /** The element with this number as it is now, interactive or not. */
  byRef(tabId: number, ref: number, signal: AbortSignal): Promise<PageElement | undefined>;
  /** The same for several, in document order. Those that have gone are left out. */
  describe(tabId: number, refs: number[], signal: AbortSignal): Promise<PageElement[]>;
  /** What the policy needs to know of an element's surroundings. */
  scene(tabId: number, element: PageElement, signal: AbortSignal): Promise<Scene>;
  /** Each visible frame as a tree of elements and text, hidden parts included. `brief` leaves out the middle of long lists. */
  outline(tabId: number, signal: AbortSignal, brief?: boolean): Promise<Outline[]>;
  /** Gives a ref to an element of the latest outline. */
  byKey(tabId: number, key: number, signal: AbortSignal): Promise<PageElement | undefined>;
  focused(tabId: number, signal: AbortSignal): Promise<PageElement | undefined>;
  /** The visible text of every frame: a line for each block, table cells separated by tabs. */
  text(tabId: number, signal: AbortSignal): Promise<string>;
  /** Changes whenever the address, the content or a control's state does. */
  fingerprint(tabId: number, signal: AbortSignal): Promise<string>;
  /** A data URL of the viewport, one element or the whole page. */
  screenshot(tabId: number, area: { ref?: number; fullPage?: boolean }, signal: AbortSignal): Promise<string>;
  /** Goes back or forward from a page that cannot be held. Resolves with false when there is nowhere to go. */
  travelFromOutside(tabId: number, way: 'back' | 'forward', signal: AbortSignal): Promise<boolean>;
  /** The tab in which a step's act opened this one. */
  openerOf(tabId: number): number | undefined;
  /** Tells of each tab that begins to load a page, and that has one, until `signal` aborts. */
  watchLoads(listener: { began(tabId: number): void; arrived(load: Load): void }, signal: AbortSignal): void;
  /**
   * Takes hold of a tab until the run ends, with the debugger where it may. While a tab is held, its index also has
   * the elements whose only sign of life is a script's listener.
   */
  control(tabId: number, holder: Holder, dialogs?: DialogHandlers): Promise<PageControl>;
}

export interface Load {
  tabId: number;
  url: string;
  /** `page` is a link or a form, and `typed` the address bar or a bookmark. */
  cause: 'history' | 'redirect' | 'reload' | 'page' | 'typed';
}

/** A run's context is one. */
export interface Holder {
  run: { id: string };
  /** One with a tag is being replayed. */
  step?: { tag?: string };
  settings: { trustedInput: boolean };
  signal: AbortSignal;
}

export interface PageDialog {
  type: 'alert' | 'confirm' | 'prompt' | 'beforeunload';
  message: string;
  /** Absent until it is answered, and where the user answered it in the tab. */
  accepted?: boolean;
}

export interface DialogHandlers {
  /** Decides a dialog that is more than an alert. If it throws, the dialog is dismissed and the act fails. */
  decide(dialog: PageDialog): Promise<{ accept: boolean; text?: string }>;
  /** Hears of a dialog that only the user can answer, in the tab. */
  announce?(dialog: PageDialog): void;
}

export interface SentRequest {
  method: string;
  /** The last one, after redirects; 0 where there was no answer. */
  status: number;
  /** Without the query, which may hold what was typed. */
  path: string;
}

export interface SiteMessage {
  text: string;
  isError: boolean;
  /** Neither an error nor a sign of success. */
  isWarning?: boolean;
  /** Nothing marks it as news, so it may only have come with a form or a list. */
  mayBeHint?: boolean;
  /** An error that stands in a form or marks a field. */
  isInForm?: boolean;
}

/** What followed an act, once the page had settled. */
export interface Change {
  /** Any effect at all was seen. */
  seen: boolean;
  /** The tab's new address. */
  url?: string;
  openedTabId?: number;
  closed?: boolean;
  loadError?: string;
  /** Why the browser refused to send a form. */
  invalid?: string;
  /** What the act sent to the page's own site by form, XHR or fetch, other than by GET. */
  sent?: SentRequest[];
  /** One more such request was still open when the time ran out. */
  isUnanswered?: boolean;
  /** The site failed a GET request that the act caused. */
  hadFailedRead?: boolean;
  /** The status of the page that the act loaded. */
  pageStatus?: number;
  heading?: string;
  /** What the site says now and did not say before. */
  messages?: SiteMessage[];
  /** The answer to a form was that form again, still filled in. */
  formCameBack?: boolean;
  /** The question of a confirmation page or dialog that this run brought up, and that is still waiting. */
  confirmation?: string;
}

/** Where the pointer is over an element: in its own frame, and in the tab. */
export interface Spot {
  element: PageElement;
  inFrame: Point;
  inTab: Point;
}

export interface ObserveOptions {
  /** The element acted on, whose frame is watched beside the top one. */
  element?: PageElement;
  /** The caller reads the effect back itself, so a late one is not waited for. */
  readsBack?: boolean;
  /** A move of the focus or the caret counts as an effect. */
  isKey?: boolean;
}

export interface PageControl {
  readonly tabId: number;
  /** `fallback` is synthetic input where trusted input was wanted. */
  readonly input: 'trusted' | 'synthetic' | 'fallback';
  /** When this run last acted on the tab. */
  readonly actedAt: number;
  /** The dialogs that the page has shown while held. */
  readonly dialogs: readonly PageDialog[];
  /** Acts, waits for the page to settle, and says what changed. */
  observe(act: () => Promise<unknown>, options?: ObserveOptions): Promise<Change>;
  /** Calls the engine about an element. A refusal is a UserError that names it. */
  ask<Method extends ElementMethod>(
    element: PageElement,
    method: Method,
    ...args: AfterRef<Method>
  ): Promise<ReturnType<PageEngine[Method]>>;
  /** Moves the pointer over an element, once that is attached, visible, enabled, still and not covered. */
  pointAt(element: PageElement, purpose?: Purpose): Promise<Spot>;
  /** The same checks before typing, and that the field is writable. A replay moves the pointer only if it must. */
  reach(element: PageElement): Promise<void>;
  click(spot: Spot, button?: MouseButton, count?: number): Promise<void>;
  /** `to` is an element, or a distance in pixels. */
  drag(from: Spot, to: PageElement | Point): Promise<void>;
  /** `focused` says which frame has the focus. */
  press(stroke: KeyStroke, focused?: PageElement): Promise<void>;
  /** Replaces the selection, all at once. */
  insertText(text: string, focused: PageElement): Promise<void>;
  scroll(direction: Direction, pixels?: number, within?: PageElement): Promise<Scrolled | undefined>;
  attachFile(element: PageElement, name: string, blob: Blob): Promise<'input' | 'drop'>;
  /** Clicks, and answers the file chooser that opens. False if none does. Needs trusted input and the top frame. */
  chooseFile(spot: Spot, name: string, blob: Blob): Promise<boolean>;
  /** Resolves with false when there is no such entry in the tab's history. */
  travel(way: 'back' | 'forward'): Promise<boolean>;
  /** Resolves with whether the page's requests and changes came to rest in time. */
  quiet(limitMs: number): Promise<boolean>;
  evaluate(code: string): Promise<unknown>;
}
