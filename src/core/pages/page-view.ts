import type { PageIndex } from './element';

export interface ViewRequest {
  /** Elements that bear on these words come first. Without them, those on screen do. */
  task?: string;
  /** Lists only the elements that match these words, by wording or meaning. */
  search?: string;
  /** The most tokens that the view may take. */
  budget: number;
  /** Passes over this many of the best-ranked: the `next` of the view before. */
  skip?: number;
  /** Put before each number, as in `[e12]`. */
  refPrefix?: string;
}

export interface PageView {
  /** The title and address, a line for each element in page order, and a count of what was left out. */
  text: string;
  refs: number[];
  leftOut: number;
  /** The `skip` that gives the next page, where there is one. */
  next?: number;
}

export interface PageViews {
  /** The best-ranked elements of a page that fit a budget. Shows no secret field's value. */
  of(index: PageIndex, request: ViewRequest, signal?: AbortSignal): Promise<PageView>;
}
