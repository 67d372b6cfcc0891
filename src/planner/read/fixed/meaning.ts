import type { Step } from '../../../core/actions/step';
import type { TabQuery } from '../../../core/tabs/tab-query';

/** What one clause comes to. */
export type Meaning =
  /** `tabs` is what "them" means in the next clause. */
  | { kind: 'steps'; steps: Step[]; tabs?: TabQuery }
  /** The user has to say which of these, if any. */
  | { kind: 'choice'; options: Step[] }
  /** Work on the page that needs a look at it. */
  | { kind: 'page' }
  | { kind: 'question' }
  /** Tab work that waits for a time or an event. */
  | { kind: 'conditional' }
  /** Asks for nothing. */
  | { kind: 'aside' }
  /** Code cannot tell; a model may. */
  | { kind: 'unknown' };

export const doing = (...steps: Step[]): Meaning => ({
  kind: 'steps',
  steps,
  tabs: steps.at(-1)?.input.tabs as TabQuery | undefined,
});
