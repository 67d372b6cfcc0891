import type { PageElement } from '../pages/element';
import type { Tab } from '../tabs/tabs';

export interface Entry {
  element: PageElement;
  value: string;
}

/** What a grounded step is about to do, in the terms that the policy judges. */
export type Intent =
  | { kind: 'activate'; element: PageElement }
  /** `after` is what the same step enters first, which the page does not hold yet. */
  | { kind: 'enter'; element: PageElement; value: string; submits?: boolean; after?: Entry[] }
  /** `element` has the focus. */
  | { kind: 'key'; key: string; element?: PageElement }
  | { kind: 'upload'; element: PageElement; fileName: string }
  /** Accepting a `confirm()` or `prompt()`. */
  | { kind: 'dialog'; message: string }
  | { kind: 'visit'; url: string }
  | { kind: 'close'; tabs: Tab[]; byMeaning?: boolean }
  /** One task done to many rows of a list. Code keeps to the rows that it lists; a model that leads may not. */
  | { kind: 'rows'; task: string; rows: string[]; byModel?: boolean }
  | { kind: 'evaluate'; code: string }
  | { kind: 'remember'; text: string }
  /** A call to an outside service or a page's own tool. `to` is its address, `payload` all that it is given. */
  | { kind: 'call'; to: string; name: string; payload: string; writes: boolean };
