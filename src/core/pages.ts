import type { PageElement, PageIndex } from './element';

export interface Pages {
  /** Injects the engine if need be, wakes a sleeping tab, and lists the interactive elements of every frame. */
  index(tabId: number, signal: AbortSignal): Promise<PageIndex>;
  /** The elements that a CSS selector or an XPath finds, interactive or not; each gets a ref. */
  select(tabId: number, selector: string, signal: AbortSignal): Promise<PageElement[]>;
  /** The innermost visible elements whose text holds `text`, interactive or not; each gets a ref. */
  findText(tabId: number, text: string, signal: AbortSignal): Promise<PageElement[]>;
  /** The visible text of every frame: a line for each block, table cells separated by tabs. */
  text(tabId: number, signal: AbortSignal): Promise<string>;
  /** Changes whenever the address, the content or a control's state does. */
  fingerprint(tabId: number, signal: AbortSignal): Promise<string>;
  /** A data URL of the viewport, one element or the whole page. */
  screenshot(tabId: number, area: { ref?: number; fullPage?: boolean }, signal: AbortSignal): Promise<string>;
}
