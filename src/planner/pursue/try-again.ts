import type { Outcome } from '../../core/actions/action';
import type { ErrorCode } from '../../core/app/error-codes';
import { hasCode } from '../../core/app/errors';
import { onlyReads, type SiteGoal } from '../../core/pages/site-goal';
import { ADDS, TAKES_OFF } from '../lexicons/synonyms';
import { destroysUnasked } from '../page/records';
import { holdsTerms } from '../page/rows';
import { exploring } from '../read/goal';
import { areAlike, secondReading } from '../read/model/second-reading';
import { requestOf } from '../read/request';
import { secondByTagger } from '../read/tagged/read';
import type { Exploration } from '../widgets/exploration';
import { Pursuit } from './site/pursuit';

/** How a pursuit ends that was looking for the wrong thing. */
const LOST_ITS_WAY: ErrorCode[] = ['not-found', 'nothing-found', 'loop', 'covered', 'hidden'];

/**
 * On a second guess only what the first would destroy or undo is destroyed or undone, nothing is changed that has no name, and words to add do not replace a
 * text. A visit does not pass for a change or an answer, nor a list for a record that was not found, nor a new record for one told by its number. A plain search that found nothing
 * is believed, and what picked the rows does not become a value for more of them.
 */
const isWorthTrying = (second: SiteGoal, first: SiteGoal): boolean =>
  !areAlike(first, second) &&
  (second.kind !== 'create' || first.kind === 'create' || !/(?:^|[ #])\d+$/.test(first.name)) &&
  (onlyReads(first) || !onlyReads(second)) &&
  (first.kind !== 'ask' || !onlyReads(second) || second.kind === 'ask') &&
  !(first.kind === 'edit' && second.kind === 'change' && ADDS.test(first.verb) && !ADDS.test(second.verb)) &&
  (!destroysUnasked(second.verb, []) ||
    (destroysUnasked(first.verb, []) && holdsTerms(second.old || second.name, first.name))) &&
  (!TAKES_OFF.test(second.verb) ||
    TAKES_OFF.test(first.verb) ||
    holdsTerms(first.unread.join(' '), second.verb) ||
    second.kind !== 'act') &&
  !(first.many && second.values.some(({ value }) => holdsTerms(first.name, value))) &&
  (first.kind !== 'search' || (first.unread.length > 0 && !holdsTerms(second.noun, second.name))) &&
  (second.name !== '' || second.kind === 'create' || (onlyReads(second) && !/[\p{Lu}\d]/u.test(first.name)));

/**
 * A small model's reading that led nowhere, and wrote nothing, gets one second reading from where the task began.
 * Undefined where that is no help, so that the first failure is what the user hears of.
 */
export async function tryAgain(
  exploration: Exploration,
  first: SiteGoal,
  start: string,
  failure: unknown,
): Promise<Outcome | undefined> {
  const { context, goal: words } = exploration;
  const { run, model, actions } = context;
  const isWholeRequest = run.tier === 'plan' && run.steps.filter(({ parentId }) => !parentId).length === 1;
  if (
    !isWholeRequest ||
    first.restated ||
    !exploration.page ||
    exploration.writing ||
    !hasCode(failure, ...LOST_ITS_WAY)
  )
    return undefined;
  if ((await model.capacity())?.size !== 'small') return undefined;
  try {
    await new Pursuit(exploration, first).returnTo(start);
    const request = await requestOf(words, context, actions);
    const tagged = await secondByTagger(request);
    const second = tagged && isWorthTrying(tagged, first) ? tagged : await secondReading(request);
    if (!second || !isWorthTrying(second, first)) return undefined;
    return await context.perform(exploring(words, { ...second, many: second.many || first.many }));
  } catch (error) {
    // A task that has begun to write wraps its error in one that says how far it got.
    const hasWritten = error instanceof Error && error.cause !== undefined;
    if (hasWritten || !hasCode(error, ...LOST_ITS_WAY, 'cannot-honour')) throw error;
    return undefined;
  }
}
