import type { ActionRegistry } from '../../../core/actions/action';
import { type Draft, MAX_WORDING_LENGTH, savableSteps } from '../../../core/routines/routine';
import type { Run } from '../../../core/runs/run';
import { holdsSecretToken } from '../../../lib/secrets';
import type { SiteGoal } from '../../../core/pages/site-goal';
import { truncate } from '../../../lib/text';
import { draftFromRuns } from '../from-runs';
import { PLACEHOLDER } from '../parameters';
import { type LinedUp, lineUp } from './line-up';
import { stemsOf } from './spans';
import { text } from './text';
import { LOOKS } from './vocabulary';
import { isPress, setsField } from './way';

export interface NamedDraft {
  draft: Draft;
  name: string;
}

/** The reading of a request that was one task on a site. */
export function goalOf({ steps }: Run): SiteGoal | undefined {
  const [only, ...others] = steps.filter(({ parentId }) => !parentId);
  return others.length === 0 ? (only?.input.read as SiteGoal | undefined) : undefined;
}

export const nameOf = (wording: string): string =>
  wording.replace(PLACEHOLDER, '[$1]').replace(/["“”=]|SECRET_\d+/g, '');

export const canBeSaid = ({ wording }: LinedUp): boolean =>
  wording.length <= MAX_WORDING_LENGTH && !holdsSecretToken(wording);

/** A button was pressed after the last field was set. */
function endsWithPress({ steps }: LinedUp): boolean {
  const from = Math.max(0, steps.findLastIndex(setsField));
  return steps
    .slice(from)
    .some((step) => (step.action === 'explore' ? (step.input.read as SiteGoal).take === 'press' : isPress(step)));
}

/**
 * What the user showed after a failed turn, as a routine for that turn's request. `hasSent` says whether a site was seen
 * to get anything, and is undefined where that is not known.
 */
export function taughtDraft(run: Run, shown: Draft, hasSent: boolean | undefined, actions: ActionRegistry): NamedDraft {
  const lined = lineUp({
    request: run.prompt,
    goal: goalOf(run),
    draft: shown,
    earlier: draftFromRuns([run], actions),
  });
  const { unused, unasked, wording } = lined;
  const onlyLooks = LOOKS.has(stemsOf(run.prompt)[0] ?? '') && !lined.steps.some(setsField);
  const isUnsent = !hasSent && !onlyLooks && !endsWithPress(lined);
  const problems = [
    ...(unused.length > 0
      ? [
          text.unused({
            values: unused
              .slice(0, 8)
              .map((value) => `“${truncate(value, 60)}”`)
              .join(', '),
          }),
        ]
      : []),
    ...(isUnsent ? [text.unsent()] : []),
  ];
  const isSound = problems.length === 0 && canBeSaid(lined);
  const notes = [
    ...problems,
    ...(isSound ? [] : [text.notRecalled()]),
    ...(hasSent === false && !isUnsent && !onlyLooks ? [text.unseen()] : []),
    ...(isSound
      ? unasked.map(({ name, default: value = '' }) => text.unasked({ name, value: truncate(value, 60) }))
      : []),
    ...lined.notes,
  ];
  return { draft: { ...lined, notes, wordings: isSound ? [wording] : [] }, name: nameOf(wording) };
}

/** A turn that found a record and changed it is saved as one that finds any record. Other turns are saved as they went. */
export function draftForAnyRecord(run: Run, draft: Draft): NamedDraft | undefined {
  const goal = goalOf(run);
  if (!goal || goal.many || savableSteps(run).some(({ parentId }) => !parentId)) return undefined;
  const lined = lineUp({ request: run.prompt, goal, draft });
  const isWhole =
    lined.unused.length === 0 && canBeSaid(lined) && lined.steps.some(({ action }) => action === 'explore');
  return isWhole ? { draft: { ...lined, wordings: [lined.wording] }, name: nameOf(lined.wording) } : undefined;
}
