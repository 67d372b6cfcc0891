import type { RunContext } from '../../core/actions/action';
import { onlyReads, type SiteGoal, siteGoalSchema } from '../../core/pages/site-goal';
import type { Step } from '../../core/actions/step';
import { type FollowUp, hasOwnVerb } from '../commands/follow-ups';
import { shapeOf } from '../words/facts';
import { siteGoalIn } from './fixed/site-goal';
import { exploring } from './goal';
import { text } from './text';

const LONGEST_NAME_IN_WORDS = 5;

/** "No, I meant 555-0100" corrects the value that has its shape, and any other words the record. */
function amended(goal: SiteGoal, followUp: FollowUp): SiteGoal | undefined {
  if (followUp.kind === 'here')
    return goal.kind === 'search' ? goal : { ...goal, name: '', place: '', many: false, isHere: true };
  if (followUp.kind === 'other' || followUp.words.split(' ').length > LONGEST_NAME_IN_WORDS) return undefined;
  if (/^\p{Ll}+ /u.test(followUp.words) && hasOwnVerb(followUp.words)) return undefined;
  const words = followUp.words.replace(/^the | one$|['’]s$/gi, '');
  const shape = shapeOf(words);
  const corrected = shape === 'text' ? undefined : goal.values.find(({ value }) => shapeOf(value) === shape);
  const named = goal.kind === 'create' ? goal.values[0] : corrected;
  // What was just created is put right, and not made twice.
  if (named && goal.kind === 'create' && followUp.kind === 'instead')
    return {
      ...goal,
      kind: 'change',
      name: named.value,
      values: [{ field: (corrected ?? named).field, value: words }],
    };
  if (!named) return { ...goal, name: words, many: false };
  return {
    ...goal,
    values: goal.values.map((value) => (value === (corrected ?? named) ? { field: value.field, value: words } : value)),
  };
}

/** The previous turn's work on a site again: on this page, for another record, or with a value put right. */
export async function siteFollowUp(followUp: FollowUp, context: RunContext): Promise<Step[] | undefined> {
  const [turn] = await context.history(1);
  const last = turn?.steps.findLast(({ parentId }) => !parentId);
  if (last?.action !== 'explore') return undefined;
  const words = String(last.input.goal);
  const goal = siteGoalSchema.safeParse(last.input.read).data ?? siteGoalIn(words);
  const next = goal && amended(goal, followUp);
  const leavesAChange =
    followUp.kind === 'instead' &&
    next &&
    turn?.state === 'done' &&
    !onlyReads(goal) &&
    goal.kind !== 'create' &&
    next.name !== goal.name;
  if (leavesAChange) context.say(text.earlierStays());
  if (next) return [exploring(`${words.split('\n')[0]}\n${context.run.prompt}`, next)];
  return followUp.kind === 'here' ? [exploring(words)] : undefined;
}
