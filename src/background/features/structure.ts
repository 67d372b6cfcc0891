import { witness } from '../../browser/witness';
import { handle } from '../../core/endpoint';
import { stepsOfCommand } from '../../core/endpoints/routines';
import { UserError } from '../../core/errors';
import type { App, Supplier } from '../../core/feature';
import type { RoutineStep } from '../../core/routine';
import { maskSecrets } from '../../core/secrets';
import type { Step } from '../../core/step';
import { truncate } from '../../core/text';
import { gather } from '../../features/structure/gather';
import { elementForRow } from '../../features/structure/present-row';
import { commandWithStructure, loopFromReading } from '../../features/structure/requests';
import { text } from '../../features/structure/text';
import { changeRow, showRow } from '../../features/structure/turns';
import { createConditions, type Recognise } from '../../features/structure/values';
import { type PlainSteps, stepsIn } from '../../features/structure/words';
import { parseCommand } from '../../planner/commands/parse';
import { checkSteps } from '../../routines/check';
import { DraftBuilder } from '../../routines/draft';
import { matchRecorded } from '../../routines/heal/match';
import { templatesOf } from '../../routines/replay';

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
