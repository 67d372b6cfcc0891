import type { ActionRegistry, Effect } from '../core/actions/action';
import type { Run, StepRecord } from '../core/runs/run';
import { text } from './text';

export type Judgement = Pick<Run, 'outcome' | 'evidence' | 'doubt'>;

/** The outcome of steps that all ran to their end. Only the top-level ones count: a parent answers for its children. */
export function judgeRun(all: StepRecord[], actions: ActionRegistry): Judgement {
  const effectOf = ({ action }: StepRecord): Effect | undefined => actions.get(action)?.effect;
  // A routine's steps follow the one that starts it, and answer for themselves.
  const steps = all.filter(
    ({ parentId, action, state, needless }) => !parentId && !needless && (action !== 'runRoutine' || state !== 'done'),
  );
  const writes = steps.filter((step) => effectOf(step) !== 'read');
  const lastOnPage = writes.findLast((step) => effectOf(step) === 'page' || effectOf(step) === 'steps');
  const isAnsweredLater = ({ blockId }: StepRecord, position: number): boolean =>
    steps
      .slice(position + 1)
      .some((later) => later.evidence && effectOf(later) !== 'read' && later.blockId === blockId);

  const isInDoubt = (step: StepRecord, position: number): boolean => {
    if (step.state !== 'done' || step.unverified) return true;
    if (effectOf(step) === 'steps') return !step.evidence;
    if (step.awaitsConfirmation) return step === lastOnPage;
    if (effectOf(step) === 'read') return step.doubt !== undefined;
    // The first pages of a long form go unanswered, and the last one speaks for them.
    return step.doubt !== undefined && !isAnsweredLater(step, position);
  };
  const doubted = steps.findLast(isInDoubt);
  if (doubted) return { outcome: 'unconfirmed', doubt: doubted.doubt };
  const shown = steps.findLast(({ evidence }) => evidence)?.evidence;
  return { outcome: 'confirmed', evidence: shown ?? (writes.length > 0 ? text.readBack() : undefined) };
}
