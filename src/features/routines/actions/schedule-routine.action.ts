import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { argumentsSchema, unapprovedSteps } from '../../../core/routines/routine';
import { currentLanguage } from '../../../lib/text';
import { text } from '../text';

const inputSchema = z.object({
  name: z.string().trim().min(1).max(300),
  when: z.string().trim().max(200).default(''),
  values: argumentsSchema.default({}),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    scheduleRoutine: typeof inputSchema;
  }
}

export default defineAction({
  name: 'scheduleRoutine',
  description: 'Run a saved routine at set times, in background tabs.',
  input: inputSchema,
  effect: 'store',
  commands: ['/schedule standup every weekday at 9'],
  label: ({ name, when }) => text.schedule({ name, when }),
  async run({ name, when, values }, { services }) {
    const routine = await services.routines.find(name);
    const { id, nextAt } = await services.schedules.add(routine, when, values);
    const time = new Date(nextAt).toLocaleString(currentLanguage(), { dateStyle: 'full', timeStyle: 'short' });
    const warning = unapprovedSteps(routine).length > 0 ? ` ${text.needsApproval()}` : '';
    return { summary: text.scheduled({ name: routine.name, when, time }) + warning, undo: id };
  },
  undo: (scheduleId, { schedules }) => schedules.remove(scheduleId as string),
});
