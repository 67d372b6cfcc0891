import { siteGoal } from '../../../core/pages/site-goal';
import type { Exploration } from '../../widgets/exploration';
import { Pursuit } from '../site/pursuit';
import { Survey } from '../site/survey';

const MAX_HOPS = 3;

/** Follows the site's own links towards some words, until `arrive` finds what it needs. */
export async function wander<Result>(
  exploration: Exploration,
  words: string,
  arrive: () => Promise<Result | undefined>,
): Promise<Result | undefined> {
  const survey = new Survey(new Pursuit(exploration, siteGoal({ kind: 'go' })), '', words);
  for await (const _ of survey.pages(MAX_HOPS)) {
    const result = survey.latest && (await arrive());
    if (result) return result;
  }
  return undefined;
}
