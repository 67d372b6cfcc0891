import { Download, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { type Batch, MAX_BATCH_FILE_BYTES } from '../../core/batch';
import { toCsv } from '../../core/csv';
import { createBatch, startBatch, stopBatch } from '../../core/endpoints/routines';
import { answerRun } from '../../core/endpoints/runs';
import type { Routine } from '../../core/routine';
import { batches, removeBatch, rowsOf } from '../../store/batches';
import { runs } from '../../store/runs';
import { QuestionCard } from '../chat/question';
import {
  attempt,
  Button,
  download,
  FileButton,
  fileName,
  IconButton,
  Notice,
  Progress,
  Section,
  useLiveQuery,
} from '../ui';
import { BatchRows } from './batch-rows';
import { readText } from './commands';
import { runText as text } from './text';

async function downloadResults({ id, columns, fileName: source }: Batch): Promise<void> {
  const rows = (await rowsOf(id).toArray()).map(({ cells, state, result = '', outcome }) => [
    ...cells,
    state,
    result,
    state === 'failed' ? state : (outcome ?? ''),
  ]);
  const csv = toCsv([[...columns, text.statusColumn(), text.resultColumn(), text.outcomeColumn()], ...rows]);
  download(fileName(`${source.replace(/\.\w+$/, '')} results`, 'csv'), csv, 'text/csv');
}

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

function Controls({ batch }: { batch: Batch }): JSX.Element {
  const { id: batchId, state, succeeded, failed, total } = batch;
  const start = (retryFailed = false): unknown => attempt(() => call(startBatch, { batchId, retryFailed }));
  const isActive = state === 'running' || state === 'stopping';
  return (
    <div class="flex flex-wrap gap-2">
      {isActive && (
        <Button small onClick={() => attempt(() => call(stopBatch, { batchId }))}>
          {state === 'running' ? text.stopAfterRow() : text.stopNow()}
        </Button>
      )}
      {!isActive && succeeded + failed < total && (
        <Button small variant="primary" onClick={() => start()}>
          {state === 'ready' ? text.start() : text.resume()}
        </Button>
      )}
      {!isActive && failed > 0 && (
        <Button small onClick={() => start(true)}>
          {text.retryFailed()}
        </Button>
      )}
      {state !== 'ready' && (
        <Button small icon={Download} onClick={() => attempt(() => downloadResults(batch))}>
          {text.results()}
        </Button>
      )}
    </div>
  );
}

function BatchCard({ batch, routine }: { batch: Batch; routine: Routine }): JSX.Element {
  const { id, fileName: name, state, succeeded, failed, unconfirmed = 0, total, runId, problem, sources } = batch;
  const finished = succeeded + failed;
  const unfilled = routine.parameters.filter((parameter) => !Object.hasOwn(sources, parameter.name));
  return (
    <div role="group" aria-label={name} class="flex flex-col gap-2 border-t pt-2">
      <div class="flex items-center justify-between gap-2">
        <h3 class="truncate font-medium">{name}</h3>
        <IconButton
          small
          icon={X}
          label={text.removeBatch({ name })}
          disabled={Boolean(runId)}
          onClick={() => attempt(() => removeBatch(id))}
        />
      </div>
      {state === 'ready' ? (
        <p>{text.rows({ count: total })}</p>
      ) : (
        <Progress label={text.progress({ finished, total, failed })} value={finished / total} />
      )}
      {state === 'ready' && unfilled.length > 0 && (
        <Notice tone="warning">
          {text.usesDefaults({ names: unfilled.map((parameter) => parameter.name).join(', ') })}
        </Notice>
      )}
      {unconfirmed > 0 && <Notice tone="warning">{text.unconfirmedRows({ number: unconfirmed })}</Notice>}
      {problem && <Notice tone="warning">{problem}</Notice>}
      {runId && <RowQuestion batch={batch} runId={runId} />}
      <Controls batch={batch} />
      <BatchRows batch={batch} />
    </div>
  );
}

export function Batches({ routine }: { routine: Routine }): JSX.Element {
  const routineId = routine.id;
  const list = useLiveQuery(() => batches.where({ routineId }).reverse().sortBy('createdAt'), [routineId]) ?? [];
  const choose = async (file: File): Promise<unknown> =>
    call(createBatch, { routineId, fileName: file.name, content: await readText(file, MAX_BATCH_FILE_BYTES) });
  return (
    <Section
      title={text.batches()}
      description={text.batchesHint({ names: routine.parameters.map(({ name }) => name).join(', ') })}
    >
      <FileButton label={text.chooseCsv()} accept=".csv,.tsv,.txt,text/csv" onFile={choose} />
      {list.map((batch) => (
        <BatchCard key={batch.id} batch={batch} routine={routine} />
      ))}
    </Section>
  );
}
