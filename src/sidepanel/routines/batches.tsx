import { Download, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { type Batch, isUnderWay, type Selection, undecidedDate } from '../../core/routines/batch';
import { stopBatch } from '../../core/endpoints/routines';
import { answerRun } from '../../core/endpoints/runs';
import type { Routine } from '../../core/routines/routine';
import { batches, rowsOf } from '../../store/batches';
import { runs } from '../../store/runs';
import { QuestionCard } from '../chat/question';
import { attempt, Button, Dialog, FileButton, IconButton, Notice, Progress, Section, useLiveQuery } from '../ui';
import { addBatch, downloadResults, remove, start } from './batch-commands';
import { DateQuestion, Preview } from './batch-preview';
import { BatchRows } from './batch-rows';
import { runText as text } from './text';

/** What the present row's run is waiting to be told. */
function RowQuestion({ batch, runId }: { batch: Batch; runId: string }): JSX.Element | null {
  const run = useLiveQuery(() => runs.get(runId), [runId]);
  const question = run?.id === runId && run.state === 'waiting' ? run.question : undefined;
  if (!question) return null;
  const tag = run?.steps.findLast(({ state }) => state === 'running' || state === 'acting')?.tag;
  async function allowEveryRow(step: string, questionId: string): Promise<void> {
    await batches.update(batch.id, { allowedSteps: [...batch.allowedSteps, step] });
    await call(answerRun, { runId, questionId, choiceId: 'allow' });
  }
  return (
    <>
      <QuestionCard
        question={{ ...question, choices: question.choices.filter(({ id }) => id !== 'always') }}
        onChoose={(choiceId) => call(answerRun, { runId, questionId: question.id, choiceId })}
      />
      {question.kind === 'approval' && tag && (
        <Button onClick={() => attempt(() => allowEveryRow(tag, question.id))}>{text.allowAll()}</Button>
      )}
    </>
  );
}

/** Asks first where a failed row may have reached the site all the same. */
function RetryFailed({ batch }: { batch: Batch }): JSX.Element {
  const [doubtful, setDoubtful] = useState(0);
  function retry(selection?: Selection): void {
    setDoubtful(0);
    start(batch, { retryFailed: true, ...selection });
  }
  async function check(): Promise<void> {
    const rows = (await rowsOf(batch.id).toArray()).filter(({ state, unsent }) => state === 'failed' && !unsent);
    if (rows.length > 0) setDoubtful(rows.length);
    else retry();
  }
  return (
    <>
      <Button small onClick={() => attempt(check)}>
        {text.retryFailed()}
      </Button>
      {doubtful > 0 && (
        <Dialog title={text.retryFailed()} onClose={() => setDoubtful(0)}>
          <p>{text.mayBeSent({ number: doubtful })}</p>
          {doubtful < batch.failed && (
            <Button variant="primary" onClick={() => retry()}>
              {text.retryOthers()}
            </Button>
          )}
          <Button onClick={() => retry({ evenIfSent: true })}>{text.retryAll()}</Button>
        </Dialog>
      )}
    </>
  );
}

function Controls({ batch }: { batch: Batch }): JSX.Element {
  const { id: batchId, state, succeeded, failed, skipped = 0, total } = batch;
  const isActive = isUnderWay(batch);
  return (
    <div class="flex flex-wrap gap-2">
      {isActive && (
        <Button small onClick={() => attempt(() => call(stopBatch, { batchId }))}>
          {state === 'running' ? text.stopAfterRow() : text.stopNow()}
        </Button>
      )}
      {!isActive && succeeded + failed + skipped < total && (
        <Button small variant="primary" disabled={Boolean(undecidedDate(batch))} onClick={() => start(batch)}>
          {state === 'ready' ? text.start() : text.resume()}
        </Button>
      )}
      {!isActive && failed > 0 && <RetryFailed batch={batch} />}
      {state !== 'ready' && (
        <Button small icon={Download} onClick={() => attempt(() => downloadResults(batch))}>
          {text.results()}
        </Button>
      )}
    </div>
  );
}

function BatchCard({ batch, routine }: { batch: Batch; routine: Routine }): JSX.Element {
  const { fileName: name, state, succeeded, failed, unconfirmed = 0, skipped = 0, runId, problem } = batch;
  const [finished, total] = [succeeded + failed, batch.total - skipped];
  return (
    <div role="group" aria-label={name} class="flex flex-col gap-2 border-t pt-2">
      <div class="flex items-center justify-between gap-2">
        <h3 class="truncate font-medium">{name}</h3>
        <IconButton
          small
          icon={X}
          label={text.removeBatch({ name })}
          disabled={isUnderWay(batch)}
          onClick={() => attempt(() => remove(batch))}
        />
      </div>
      {state === 'ready' ? (
        <Preview batch={batch} routine={routine} />
      ) : (
        <Progress label={text.progress({ finished, total, failed })} value={total && finished / total} />
      )}
      {state !== 'ready' && skipped > 0 && <Notice>{text.skippedRows({ number: skipped })}</Notice>}
      {unconfirmed > 0 && <Notice tone="warning">{text.unconfirmedRows({ number: unconfirmed })}</Notice>}
      {problem && <Notice tone="warning">{problem}</Notice>}
      <DateQuestion batch={batch} />
      {runId && <RowQuestion batch={batch} runId={runId} />}
      <Controls batch={batch} />
      <BatchRows batch={batch} />
    </div>
  );
}

export function Batches({ routine }: { routine: Routine }): JSX.Element {
  const routineId = routine.id;
  const list = useLiveQuery(() => batches.where({ routineId }).reverse().sortBy('createdAt'), [routineId]) ?? [];
  return (
    <Section
      title={text.batches()}
      description={text.batchesHint({ names: routine.parameters.map(({ name }) => name).join(', ') })}
    >
      <FileButton
        label={text.chooseCsv()}
        accept=".csv,.tsv,.txt,.xlsx,text/csv"
        onFile={(file) => addBatch(routine, file)}
      />
      {list.map((batch) => (
        <BatchCard key={batch.id} batch={batch} routine={routine} />
      ))}
    </Section>
  );
}
