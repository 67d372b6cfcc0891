import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { answerRun } from '../../core/endpoints/runs';
import type { Reply, Run } from '../../core/runs/run';
import { withDots } from '../ui/format';
import { Markdown } from '../ui/markdown';
import { Spinner } from '../ui/progress';
import { type Part, slotsByName } from '../ui/slot';
import { Ending } from './ending';
import { ModelDetails } from './model-details';
import { QuestionCard } from './question';
import { Steps } from './steps';
import { text } from './text';
import { TurnActions } from './turn-actions';

const cards = slotsByName(
  import.meta.glob<Part<{ data: unknown; run: Run }>>('../**/*.card.tsx'),
  /([^/]+)\.card\.tsx$/,
);

function ReplyView({ reply, run }: { reply: Reply; run: Run }): JSX.Element {
  const Card = reply.card && cards.get(reply.card.kind);
  return (
    <div data-reply class="flex flex-col gap-2 empty:hidden">
      {reply.text && <Markdown text={withDots(reply.text)} />}
      {Card && <Card data={reply.card?.data} run={run} />}
    </div>
  );
}

/** Deckhand's side of a turn. */
export function Turn({ run }: { run: Run }): JSX.Element {
  const { question } = run;
  const hasEnded = run.state !== 'running' && run.state !== 'waiting';
  const isStepBusy = run.steps.some(({ state }) => state === 'running' || state === 'acting');
  return (
    <article
      data-run-state={run.state}
      data-outcome={run.outcome}
      aria-busy={run.state === 'running'}
      class="flex flex-col gap-2"
    >
      <Steps run={run} />
      {run.replies.map((reply) => (
        <ReplyView key={reply.id} reply={reply} run={run} />
      ))}
      {run.state === 'running' && (run.status || !isStepBusy) && (
        <p role="status" class="flex items-center gap-2 text-muted">
          <Spinner />
          {withDots(run.status ?? text.working())}
        </p>
      )}
      {run.state === 'waiting' && question && (
        <QuestionCard
          key={question.id}
          question={question}
          onChoose={(choiceId) => call(answerRun, { runId: run.id, questionId: question.id, choiceId })}
        />
      )}
      {hasEnded && <Ending run={run} />}
      <ModelDetails calls={run.modelCalls} />
      {hasEnded && <TurnActions run={run} />}
    </article>
  );
}
