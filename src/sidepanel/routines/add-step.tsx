import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { stepsOfCommand } from '../../core/endpoints/routines';
import type { Routine, RoutineStep } from '../../core/routines/routine';
import { attempt, Button, Field } from '../ui';
import { edit } from './commands';
import { type Block, inserted } from './step-tree';
import { structureText, stepText as text } from './text';

/** What each button adds. Its editor then opens, for the user to fill in. */
const BLANKS = {
  forEach: () => ({ input: {}, steps: [] }),
  if: () => ({ input: { condition: { on: 'text', text: text.text() } }, steps: [], otherwise: [] }),
  readValue: () => ({ input: { target: structureText.label(), as: 'value' } }),
  runRoutine: () => ({ input: { name: '' } }),
};

interface Props {
  routine: Routine;
  block: Block;
  isInLoop: boolean;
  label: string;
  onAdded(blankId?: string): void;
}

export function AddStep({ routine, block, isInLoop, label, onAdded }: Props): JSX.Element {
  const [command, setCommand] = useState('');
  const append = (added: RoutineStep[]): Promise<boolean | undefined> =>
    edit(routine, ({ steps }) => ({ steps: inserted(steps, added, { ...block, index: Infinity }) }));
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const added = await attempt(() => call(stepsOfCommand, { command, isInLoop }));
    if (!added || !(await append(added))) return;
    setCommand('');
    onAdded();
  }
  async function addBlank(action: keyof typeof BLANKS): Promise<void> {
    const id = crypto.randomUUID();
    if (await append([{ id, action, ...BLANKS[action]() }])) onAdded(id);
  }
  return (
    <div class="flex flex-col gap-1.5">
      <form class="flex items-start gap-1.5" onSubmit={add}>
        <Field
          label={label}
          placeholder={text.add()}
          hideLabel
          hint={isInLoop ? structureText.addInLoopHint() : text.addHint()}
          value={command}
          onInput={setCommand}
        />
        <Button type="submit" class="shrink-0" disabled={!command.trim()}>
          {text.addButton()}
        </Button>
      </form>
      <div class="flex flex-wrap gap-1">
        {(Object.keys(BLANKS) as (keyof typeof BLANKS)[]).map((action) => (
          <Button key={action} small onClick={() => addBlank(action)}>
            {structureText[action]()}
          </Button>
        ))}
      </div>
    </div>
  );
}
