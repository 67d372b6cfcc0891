import { z } from 'zod';
import { defineAction } from '../../../../core/actions/action';
import { UserError } from '../../../../core/app/errors';
import { MAX_MEMORY_LENGTH, type MemoryChange } from '../../../../core/knowledge/memory';
import { text } from './text';

const inputSchema = z.union([
  z.strictObject({ about: z.string().trim().min(1).max(MAX_MEMORY_LENGTH) }),
  z.strictObject({ all: z.literal(true) }),
]);

declare module '../../../../core/actions/action' {
  interface ActionSchemas {
    forget: typeof inputSchema;
  }
}

export default defineAction({
  name: 'forget',
  description: 'Delete the memories about something.',
  input: inputSchema,
  effect: 'store',
  commands: ['forget my work address'],
  plan: {
    hint: /\b(?:forget|stop remembering|memory|memories)\b/i,
    fields: { about: 'what the memory is about' },
    examples: [{ request: 'stop remembering my old phone number', fields: { about: 'my old phone number' } }],
    toInput: ({ about }) => (about ? { about } : undefined),
  },
  label: (input) => ('about' in input ? text.forget(input) : text.forgetAll()),
  async ground(input, { services, ask }) {
    const about = 'about' in input ? input.about : undefined;
    const memories = await services.memories.find(about);
    if (memories.length === 0) throw new UserError(about ? text.noMatch({ about }) : text.none(), 'not-found');
    if (about && memories.length === 1) return memories;
    const choice = await ask({
      kind: 'choice',
      text: text.confirm({ count: memories.length }),
      details: memories.map((memory) => memory.text),
      choices: [
        { id: 'allow', label: text.allow() },
        { id: 'deny', label: text.deny() },
      ],
    });
    if (choice !== 'allow') throw new UserError(text.kept(), 'denied');
    return memories;
  },
  async run(_, { services }, memories) {
    const { length: count, 0: first } = memories;
    const undo = await services.memories.remove(memories);
    return { summary: first && count === 1 ? text.forgot({ text: first.text }) : text.forgotMany({ count }), undo };
  },
  undo: (change, services) => services.memories.revert(change as MemoryChange),
});
