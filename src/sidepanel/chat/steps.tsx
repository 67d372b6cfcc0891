import { Check, Circle, CircleHelp, CirclePause, LoaderCircle, Minus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stepsAround } from '../../core/routines/loop';
import type { Run, StepRecord } from '../../core/runs/run';
import { Button } from '../ui/button';
import { withDots } from '../ui/format';
import { LoopRows } from './loop-rows';
import { text } from './text';

const MOST_SHOWN = 40;

const LOOKS = {
  stepPending: { Icon: Circle, style: 'text-muted p-0.5' },
  stepRunning: { Icon: LoaderCircle, style: 'animate-spin text-accent' },
  stepWaiting: { Icon: CirclePause, style: 'text-accent' },
  stepDone: { Icon: Check, style: 'text-success' },
  stepUnverified: { Icon: CircleHelp, style: 'text-warning' },
  stepFailed: { Icon: X, style: 'text-danger' },
  stepSkipped: { Icon: Minus, style: 'text-muted' },
  stepInterrupted: { Icon: CirclePause, style: 'text-warning' },
};

function lookOf(step: StepRecord, run: Run): keyof typeof LOOKS {
  if (step.loop?.isOver && step.loop.rows.some(({ state }) => state === 'failed')) return 'stepFailed';
  if (step.state === 'done' && (!step.loop || step.loop.isOver)) return step.unverified ? 'stepUnverified' : 'stepDone';
  if (step.state === 'failed') return 'stepFailed';
  if (step.state === 'skipped') return 'stepSkipped';
  if (step.state === 'pending') return 'stepPending';
  if (run.state === 'running') return 'stepRunning';
  return run.state === 'waiting' ? 'stepWaiting' : 'stepInterrupted';
}

function StepRow({ step, run }: { step: StepRecord; run: Run }): JSX.Element {
  const look = lookOf(step, run);
  const { Icon, style } = LOOKS[look];
  // A done step is told by what happened, and a failure is told once, under the list.
  const headline = (step.state === 'done' && !step.loop?.rows.length && step.outcome) || step.label;
  const depth = stepsAround(step, run).filter(({ action }) => action !== 'runRoutine').length;
  const note = !step.loop && step.outcome !== headline && step.outcome !== run.failure?.message && step.outcome;
  return (
    <li
      data-step-state={step.state}
      class={`flex gap-2 py-1 ${depth > 0 ? 'border-s ps-3.5' : ''}`}
      style={{ marginInlineStart: `${depth / 2}rem` }}
    >
      <Icon role="img" aria-hidden={false} aria-label={text[look]()} class={`mt-0.5 ${style}`} />
      <div class="min-w-0 grow">
        <p class={step.state === 'pending' || step.state === 'skipped' ? 'text-muted' : ''}>{withDots(headline)}</p>
        {note && <p class="text-xs text-muted">{withDots(note)}</p>}
        {step.loop && <LoopRows loop={step.loop} />}
        {look === 'stepUnverified' && <p class="text-xs text-warning">{text.unverified()}</p>}
      </div>
    </li>
  );
}

/** Each step, followed by those that it performed. */
function inOrder(steps: StepRecord[]): StepRecord[] {
  const byParent = Map.groupBy(steps, (step) => step.parentId);
  const under = (id?: string): StepRecord[] => (byParent.get(id) ?? []).flatMap((step) => [step, ...under(step.id)]);
  return under(undefined);
}

export function Steps({ run }: { run: Run }): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  const steps = inOrder(run.steps);
  if (steps.length === 0) return null;
  // Of a long run, the part around the latest step that was reached.
  const reached = steps.findLastIndex((step) => step.state !== 'pending');
  const start = Math.max(0, Math.min(reached + 3, steps.length) - MOST_SHOWN);
  const shown = showsAll ? steps : steps.slice(start, start + MOST_SHOWN);
  return (
    <div class="rounded-xl border bg-surface px-3 py-1.5">
      <ol aria-label={text.steps()}>
        {shown.map((step) => (
          <StepRow key={step.id} step={step} run={run} />
        ))}
      </ol>
      {shown.length < steps.length && (
        <Button small variant="ghost" onClick={() => setShowsAll(true)}>
          {text.allSteps({ count: steps.length })}
        </Button>
      )}
    </div>
  );
}
