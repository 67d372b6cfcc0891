import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { MAX_ROUTINE_NAME_LENGTH, runCommand } from '../../../core/routines/routine';
import { text } from '../text';

const inputSchema = z.object({ name: z.string().trim().min(1).max(MAX_ROUTINE_NAME_LENGTH).optional() });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    saveRoutine: typeof inputSchema;
  }
}

export default defineAction({
  name: 'saveRoutine',
  description: 'Save this chat’s successful steps as a routine.',
  input: inputSchema,
  effect: 'store',
  commands: ['save as routine standup'],
  label: () => text.save(),
  async run({ name }, { run, services, say }) {
    if (!run.chatId) throw new UserError(text.noChat());
    const routine = await services.routines.saveChat(run.chatId, name);
    const defaults = Object.fromEntries(
      routine.parameters.map((parameter) => [parameter.name, parameter.default ?? '']),
    );
    say('', { kind: 'routine', data: { routineId: routine.id } });
    const saved = text.saved({ name: routine.name, count: routine.steps.length });
    const howToRun = text.howToRun({ command: runCommand(routine.name, defaults) });
    return { summary: [saved, ...(routine.draft?.notes ?? []), howToRun].join(' '), undo: routine.id };
  },
  undo: (routineId, { routines }) => routines.remove(routineId as string),
});
