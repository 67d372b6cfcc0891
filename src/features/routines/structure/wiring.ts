import { witness } from '../../../browser/witness';
import { handle } from '../../../core/endpoints/endpoint';
import { stepsOfCommand } from '../../../core/endpoints/routines';
import { UserError } from '../../../core/app/errors';
import type { App, Supplier } from '../../../core/app/feature';
import type { RoutineStep } from '../../../core/routines/routine';
import { maskSecrets } from '../../../lib/secrets';
import type { Step } from '../../../core/actions/step';
import { truncate } from '../../../lib/text';
import { gather } from './gather';
import { elementForRow } from './present-row';
import { commandWithStructure, loopFromReading } from './requests';
import { text } from './text';
import { changeRow, showRow } from './turns';
import { createConditions, type Recognise } from './values';
import { type PlainSteps, stepsIn } from './words';
import { parseCommand } from '../../../planner/commands/parse';
import { checkSteps } from '../check';
import { DraftBuilder } from '../draft';
import { matchRecorded } from '../heal/match';
import { templatesOf } from '../replay';

const plain: PlainSteps = (command) => {
  const draft = new DraftBuilder();
  for (const step of parseCommand(maskSecrets(command)) ?? []) draft.addStep(step);
  return draft.steps.length > 0 ? draft.steps : undefined;
};

const recognise: Recognise = (recorded, elements) => {
  const { found } = matchRecorded(recorded, elements);
  return found?.how === 'exact' ? found.element : undefined;
};

export default function structure({ actions }: App): Supplier<'conditions' | 'lists' | 'witness'> {
  const toRun = (steps?: RoutineStep[]): Step[] | undefined =>
    steps && templatesOf(checkSteps(steps, actions), { values: {}, defaults: {} });
  return {
    services: {
      witness,
      conditions: createConditions(recognise),
      lists: { gather, showRow, changeRow, element: elementForRow },
    },
    handlers: [
      handle(stepsOfCommand, ({ command, isInLoop }) => {
        const steps = stepsIn(maskSecrets(command), plain, { isInLoop, mayBeEmpty: true }) ?? plain(command);
        if (!steps) throw new UserError(text.notAStep({ command: truncate(command, 100) }), 'bad-step');
        return steps;
      }),
    ],
    command: async (prompt) => toRun(commandWithStructure(prompt, plain)),
    revise: async (planned, { run }) => toRun(loopFromReading(run.prompt, planned)),
  };
}
