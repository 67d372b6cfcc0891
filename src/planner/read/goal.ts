import type { SiteGoal } from '../../core/pages/site-goal';
import type { Step } from '../../core/actions/step';

/** What a request asks for. A model's reader and the fixed one both fill it. */
export type Goal =
  /** Work on tabs, one of Deckhand's own features, or an answer. */
  | { on: 'deckhand'; step: Step }
  /** Without `read`, the words name controls and values of the page in sight. */
  | { on: 'site'; words: string; read?: SiteGoal }
  /** The user has to say which of these is meant, if any. */
  | { on: 'unsure'; options: Step[][] }
  | { on: 'nothing'; reply: string };

export const doing = (step: Step): Goal => ({ on: 'deckhand', step });

export const exploring = (words: string, read?: SiteGoal): Step => ({
  action: 'explore',
  input: read ? { goal: words, read } : { goal: words },
});
