import { z } from 'zod';
import { defineAction } from '../../../../core/actions/action';
import type { MemoryChange } from '../../../../core/knowledge/memory';
import { MAX_PROMPT_LENGTH } from '../../../../core/runs/run';
import { text } from './text';

const inputSchema = z.object({ text: z.string().trim().min(1).max(MAX_PROMPT_LENGTH) });

declare module '../../../../core/actions/action' {
  interface ActionSchemas {
    remember: typeof inputSchema;
  }
}

export default defineAction({
  name: 'remember',
  description: 'Keep a fact or a preference of the user for later chats.',
  input: inputSchema,
  effect: 'store',
  commands: ['remember that my work address is 5 Dock Road, Leeds'],
  plan: {
    hint: /\b(?:remember(?! me\b)|memori[sz]e|(?:keep|bear) in mind|mental note|for (?:next time|future reference))\b/i,
    fields: { text: 'the fact, in the words of the user' },
    examples: [{ request: 'make a mental note: I take the 8:15 train', fields: { text: 'I take the 8:15 train' } }],
    toInput: (fields) => (fields.text ? { text: fields.text } : undefined),
  },
  label: () => text.remember(),
  intents: (input) => [{ kind: 'remember', text: input.text }],
  async run(input, { services }) {
    const change = await services.memories.add(input.text, 'told');
    const kept = change.added
      .filter(({ id }) => change.removed.every((old) => old.id !== id))
      .map((memory) => memory.text);
    const lost = change.removed.filter((memory) => !kept.includes(memory.text));
    const gaveWay =
      lost.length > 1 ? text.gaveWayMany({ count: lost.length }) : lost[0] && text.gaveWay({ text: lost[0].text });
    return {
      summary: [...kept.map((line) => text.remembered({ text: line })), gaveWay].filter(Boolean).join(' '),
      undo: change,
    };
  },
  undo: (change, services) => services.memories.revert(change as MemoryChange),
});
