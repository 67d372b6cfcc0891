import type { StepRecord } from '../core/runs/run';
import type { Session } from './session';
import { text } from './text';
import { takeBack } from './undo';

function mayHaveWritten(step: StepRecord, session: Session): boolean {
  const effect = session.dependencies.actions.get(step.action)?.effect;
  if (effect !== 'steps') return effect !== 'read';
  const acted = session.run.steps.filter(
    (child) => child.parentId === step.id && ['acting', 'done'].includes(child.state),
  );
  return acted.some((child) => mayHaveWritten(child, session));
}

/** Asks about something that may have happened. Cancel stops the run. */
export async function wantsItAgain(label: string, session: Session): Promise<boolean> {
  const choice = await session.ask({
    kind: 'choice',
    text: text.uncertain({ label }),
    choices: [
      { id: 'again', label: text.doAgain() },
      { id: 'skip', label: text.skip() },
      { id: 'cancel', label: text.cancel() },
    ],
  });
  if (choice === 'cancel') session.stop();
  session.signal.throwIfAborted();
  return choice !== 'skip';
}

/** Settles a step that was cut off in mid-act, by a restart or by Stop, so that nothing is written twice. */
export async function reconcile(step: StepRecord, session: Session): Promise<void> {
  const { run, dependencies } = session;
  const records = await dependencies.store.undoRecords(run.id);
  const record = records.find(({ stepId }) => stepId === step.id);
  let state: StepRecord['state'] = 'pending';
  if (dependencies.actions.get(step.action)?.effect === 'tabs') {
    if (record) await takeBack(record, run, dependencies);
  } else if (mayHaveWritten(step, session)) {
    if (!(await wantsItAgain(step.label, session))) state = 'skipped';
  }
  step.state = state;
  for (const child of run.steps)
    if (child.parentId && !['done', 'failed'].includes(child.state)) child.state = 'skipped';
}
