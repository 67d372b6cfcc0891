import type { App } from '../../core/app/feature';
import type { Model } from '../../core/models/model';
import { speltAs } from './alike';
import { addedWords, askedNoMore, changedWords, isRespelling, namesMadeOver, objectsRespelt } from './changed-words';
import { plansOf } from './dry-run';
import { lostDetails, lostVerbatim } from './lost-details';
import { goalsChanged, isDefinite } from './same-goals';

/**
 * What a rewrite has lost or added. The goals that the planner reads from the two texts decide: by code where it can
 * read both, and else by the model, if their words leave a doubt. Words decide only where no goals can be had.
 */
export async function differences(
  typed: string,
  rewrite: string,
  app: Pick<App, 'services' | 'actions'>,
  model: Model,
  signal: AbortSignal,
): Promise<string[]> {
  const respelt = [...objectsRespelt(typed, rewrite), ...namesMadeOver(typed, rewrite)];
  if (respelt.length > 0) return respelt;
  const draft = speltAs(typed, rewrite);
  const asked = askedNoMore(draft, rewrite);
  if (asked.length > 0) return asked;
  const details = lostDetails(draft, rewrite);
  if (details.length === 0 && isRespelling(draft, rewrite)) return [];

  async function byGoals(reader?: Model): Promise<string[] | undefined> {
    const [before, after] = (await plansOf([draft, rewrite], app, signal, reader)) ?? [];
    if (!before || !after) return undefined;
    const steps = [...before, ...after];
    return steps.length > 0 && steps.every(isDefinite) ? goalsChanged(before, after, app.actions) : undefined;
  }

  const byCode = await byGoals();
  if (byCode) return byCode.length > 0 && details.length > 0 ? details : [...lostVerbatim(draft, rewrite), ...byCode];
  // A small model may drop the same figure or "not" from both readings.
  if (details.length > 0) return details;
  const doubts = [...changedWords(draft, rewrite), ...addedWords(draft, rewrite)];
  return doubts.length > 0 && (await byGoals(model))?.length === 0 ? [] : doubts;
}
