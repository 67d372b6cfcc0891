import { ACTS, FURTHER_ACTS, STAKES } from './lexicon';
import type { Vocabulary } from './vocabulary';

/** `lasting` is an act that the page treats as grave without saying which it is. */
export type Consequence = keyof typeof ACTS | 'upload' | 'lasting';

export const firstOf =
  <Kind extends Consequence>(kinds: Record<Kind, Vocabulary>, test: keyof Vocabulary) =>
  (words: string): Consequence | undefined =>
    (Object.keys(kinds) as Kind[]).find((kind) => kinds[kind][test](words));

export const actNamedIn = firstOf(ACTS, 'isIn');
export const actBeginning = firstOf(ACTS, 'begins');
export const furtherActIn = firstOf(FURTHER_ACTS, 'isIn');
export const furtherActBeginning = firstOf(FURTHER_ACTS, 'begins');
export const namesForeignAct = (words: string): boolean =>
  [ACTS, FURTHER_ACTS].some((acts) => Object.values(acts).some((act) => act.isForeignIn(words)));
export const stakeNamedIn = firstOf({ delete: STAKES.delete, pay: STAKES.pay }, 'isIn');
