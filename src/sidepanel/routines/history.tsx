import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { retryRun } from '../../core/endpoints/runs';
import type { Routine, RoutineRun } from '../../core/routines/routine';
import { historyOf } from '../../store/routines';
import { openChat } from '../state';
import { ageOf, attempt, Button, dateAndTimeOf, Section, useLiveQuery, withDots } from '../ui';
import { runText as text } from './text';

const COLOURS: Record<string, string> = { done: 'text-success', unconfirmed: 'text-warning', failed: 'text-danger' };

export function StateWord({
  state,
  outcome,
}: {
  state: RoutineRun['state'] | RoutineRun['steps'][number]['state'];
  outcome?: RoutineRun['outcome'];
}): JSX.Element {
  const word = outcome === 'unconfirmed' ? outcome : state;
  return <span class={`font-medium ${COLOURS[word] ?? 'text-muted'}`}>{text[word]()}</span>;
}

function EntryDetails({ entry: { steps, chatId, runId, state } }: { entry: RoutineRun }): JSX.Element {
  async function resume(id: string): Promise<void> {
    await call(retryRun, { runId });
    openChat(id);
  }
  return (
    <>
      <ol class="my-2 list-decimal space-y-1.5 ps-6 text-xs">
        {steps.map((step, index) => (
          <li key={index}>
            <StateWord state={step.state} /> {withDots(step.label)}
            {step.outcome && <p class="text-muted">{withDots(step.outcome)}</p>}
          </li>
        ))}
      </ol>
      {chatId && (
        <div class="mb-1 flex gap-2">
          {state !== 'done' && (
            <Button small onClick={() => attempt(() => resume(chatId))}>
              {text.resume()}
            </Button>
          )}
          <Button small onClick={() => openChat(chatId)}>
            {text.openChat()}
          </Button>
        </div>
      )}
    </>
  );
}

function Entry({ entry }: { entry: RoutineRun }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="py-1" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="cursor-pointer py-0.5">
        <StateWord state={entry.state} outcome={entry.outcome} />{' '}
        <span class="text-muted">
          {entry.source === 'schedule'
            ? `${dateAndTimeOf(entry.startedAt)} ${text.bySchedule()}`
            : ageOf(entry.startedAt)}
        </span>
      </summary>
      {isOpen && <EntryDetails entry={entry} />}
    </details>
  );
}

export function History({ routine }: { routine: Routine }): JSX.Element {
  const entries = useLiveQuery(() => historyOf(routine.id), [routine.id]);
  return (
    <Section title={text.history()} description={entries?.length === 0 && text.noHistory()}>
      <div class="-my-1 divide-y empty:hidden">
        {entries?.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </div>
    </Section>
  );
}
