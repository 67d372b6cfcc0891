import type { Step } from '../../../core/actions/step';
import type { Goal } from '../goal';
import type { Request } from '../request';
import { type Clause, standingClauses } from './clauses';
import { goalsOfPart, isTabWork, partsOf } from './read';
import { sparesTabs } from './read-request';

/** The request as code reads it, where all of it is tab work or a plain step. */
export async function fixedReading(request: Request): Promise<Goal[] | undefined> {
  const parts = (await partsOf(request))?.filter(({ meaning }) => meaning.kind !== 'aside') ?? [];
  return parts.length > 0 && parts.every((part) => isTabWork(part, request)) ? parts.flatMap(goalsOfPart) : undefined;
}

/** A "don't", a change of mind and a step that code reads whole leave a small model nothing to add. */
export async function isSettled(request: Request): Promise<boolean> {
  const parts = await partsOf(request);
  const isTakenBack = standingClauses(request.clauses).length < request.clauses.length;
  // "Stop closing my tabs" forbids. With any other verb, it may ask to end something on the site.
  const forbids = (clause: Clause): boolean =>
    clause.stance === 'prohibition' &&
    !(clause.words.startsWith('stop') && (clause.readings[0]?.verb ?? 'page') === 'page');
  if (!parts || parts.every(({ clause }) => forbids(clause) || (isTakenBack && sparesTabs(clause)))) return true;
  const isMixed =
    parts.some((part) => isTabWork(part, request)) && parts.some(({ meaning }) => meaning.kind === 'page');
  return (
    (isMixed && parts.length > 1 && /\bthen\b/i.test(request.words)) ||
    parts.some(({ meaning, clause }) => meaning.kind === 'conditional' && clause.stance === 'order') ||
    parts.every(
      (part) =>
        part.meaning.kind === 'steps' &&
        !isTabWork(part, request) &&
        part.meaning.steps.every(({ action }) => action !== 'fillForm' && action !== 'setChecked'),
    )
  );
}

/** Of a choice, the first option's. */
export const stepsAmong = (goals: Goal[]): Step[] =>
  goals.flatMap((goal) => (goal.on === 'deckhand' ? goal.step : goal.on === 'unsure' ? (goal.options[0] ?? []) : []));
