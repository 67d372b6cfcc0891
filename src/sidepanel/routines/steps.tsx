import { ArrowDown, ArrowUp, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { describeSteps, type StepDescription, stepsOfCommand } from '../../core/endpoints/routines';
import type { Routine, RoutineStep } from '../../core/routine';
import { attempt, Button, Field, IconButton, Section, toast } from '../ui';
import { edit } from './commands';
import { StepEditor } from './step-editor';
import { stepText as text } from './text';

/** Only the worker knows the actions, and so how each step reads. */
function useDescriptions({ steps, updatedAt }: Routine): Map<string, StepDescription> {
  const [descriptions, setDescriptions] = useState(new Map<string, StepDescription>());
  useEffect(() => {
    void attempt(async () => {
      const described = await call(describeSteps, { steps });
      setDescriptions(new Map(steps.map(({ id }, index) => [id, described[index]!])));
    });
  }, [updatedAt]);
  return descriptions;
}

function placed(steps: RoutineStep[], step: RoutineStep, at: number): RoutineStep[] {
  return steps.filter(({ id }) => id !== step.id).toSpliced(at, 0, step);
}

function StepRow(props: { routine: Routine; index: number; description?: StepDescription }): JSX.Element {
  const { routine, index, description } = props;
  const [isOpen, setOpen] = useState(false);
  const step = routine.steps[index]!;
  const number = index + 1;
  const moveTo = (at: number): unknown => edit(routine, ({ steps }) => ({ steps: placed(steps, step, at) }));
  async function remove(): Promise<void> {
    const isRemoved = await edit(routine, ({ steps }) => ({ steps: steps.filter(({ id }) => id !== step.id) }));
    if (isRemoved) toast(text.removed({ number }), { undo: () => moveTo(index) });
  }
  return (
    <li class="py-1">
      <div class="flex items-start">
        <button
          type="button"
          aria-expanded={isOpen}
          title={text.edit({ number })}
          class="flex min-h-7 min-w-0 grow gap-2 rounded-lg py-1 pe-1 text-start hover:text-accent"
          onClick={() => setOpen(!isOpen)}
        >
          <span class="text-muted tabular-nums">{number}.</span>
          <span class="min-w-0">
            {description?.label}
            {description?.needsModel && <span class="block text-xs text-warning">{text.needsModel()}</span>}
            {Boolean(step.asks?.length) && <span class="block text-xs text-warning">{text.asksFirst()}</span>}
          </span>
        </button>
        <IconButton
          small
          icon={ArrowUp}
          label={text.up({ number })}
          disabled={index === 0}
          onClick={() => moveTo(index - 1)}
        />
        <IconButton
          small
          icon={ArrowDown}
          label={text.down({ number })}
          disabled={number === routine.steps.length}
          onClick={() => moveTo(index + 1)}
        />
        <IconButton
          small
          icon={X}
          label={text.remove({ number })}
          disabled={routine.steps.length === 1}
          onClick={remove}
        />
      </div>
      {isOpen && <StepEditor routine={routine} step={step} />}
    </li>
  );
}

function AddStep({ routine }: { routine: Routine }): JSX.Element {
  const [command, setCommand] = useState('');
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const added = await attempt(() => call(stepsOfCommand, { command }));
    if (added && (await edit(routine, ({ steps }) => ({ steps: [...steps, ...added] })))) setCommand('');
  }
  return (
    <form class="flex items-start gap-1.5" onSubmit={add}>
      <Field
        label={text.add()}
        placeholder={text.add()}
        hideLabel
        hint={text.addHint()}
        value={command}
        onInput={setCommand}
      />
      <Button type="submit" class="shrink-0" disabled={!command.trim()}>
        {text.addButton()}
      </Button>
    </form>
  );
}

export function Steps({ routine }: { routine: Routine }): JSX.Element {
  const descriptions = useDescriptions(routine);
  return (
    <Section title={text.title()} description={text.editHint()}>
      <ol aria-label={text.title()} class="-my-1 divide-y">
        {routine.steps.map(({ id }, index) => (
          <StepRow key={id} routine={routine} index={index} description={descriptions.get(id)} />
        ))}
      </ol>
      <AddStep routine={routine} />
    </Section>
  );
}
