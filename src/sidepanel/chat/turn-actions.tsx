import { RotateCw, Settings, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { retryRun, undoRun } from '../../core/endpoints/runs';
import type { Run } from '../../core/runs/run';
import type { RunRow } from '../../store/runs';
import { compose } from '../state/draft';
import { send } from '../state/send';
import { view } from '../state/view';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { withDots } from '../ui/format';
import { type Part, slot } from '../ui/slot';
import { attempt } from '../ui/toast';
import { text } from './text';
import { TryNextModel } from './try-next-model';

const FeatureActions = slot(import.meta.glob<Part<{ run: Run }>>('../**/*.turn.tsx'));

/** What can be done with a turn that has ended. */
export function TurnActions({ run }: { run: RunRow }): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [undoSummary, setUndoSummary] = useState<string>();
  const said = run.replies.map((reply) => reply.text).join('\n\n');
  // An imported turn is retried by sending its words again, and a caption of given steps is no request.
  const canRetry = run.state !== 'done' && !(run.imported && run.tier === 'given');
  const canTryAnother =
    run.state === 'failed' &&
    !run.imported &&
    (run.modelCalls.length > 0 || run.steps.some(({ action }) => action === 'explore'));

  // The button is about to go, so focus moves to the message box.
  async function act(work: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    compose();
    await attempt(work);
    setBusy(false);
  }
  const undo = async (): Promise<void> => setUndoSummary(await call(undoRun, { runId: run.id }));
  const retry = (firstProvider?: number): Promise<void> =>
    act(() =>
      run.imported
        ? send(run.prompt, { attachments: run.attachments })
        : call(retryRun, { runId: run.id, firstProvider }),
    );

  return (
    <div class="flex flex-wrap items-center gap-1.5 empty:hidden">
      {run.undo === 'done' && <p class="w-full text-xs text-muted">{undoSummary ?? text.undone()}</p>}
      {run.failure?.code === 'no-model' && (
        <Button small variant="primary" icon={Settings} onClick={() => (view.value = 'settings')}>
          {text.setUpModel()}
        </Button>
      )}
      {canRetry && (
        <Button small icon={RotateCw} disabled={isBusy} onClick={() => retry()}>
          {text.retry()}
        </Button>
      )}
      {canTryAnother && <TryNextModel run={run} onTry={retry} />}
      {run.undo === 'available' && (
        <Button small icon={Undo2} disabled={isBusy} onClick={() => act(undo)}>
          {text.undo()}
        </Button>
      )}
      <FeatureActions run={run} />
      {said.trim() && <CopyButton label={text.copyReply()} value={withDots(said)} />}
    </div>
  );
}
