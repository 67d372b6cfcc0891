import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { hasObsidian } from '../../../core/settings/integrations';
import { UserError } from '../../../core/app/errors';
import { truncate } from '../../../lib/text';
import { fold } from '../../../lib/words';
import { text } from './text';

const SHOWN_LENGTH = 20_000;

const inputSchema = z.object({ name: z.string().trim().min(1).max(500) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    readNote: typeof inputSchema;
  }
}

export default defineAction({
  name: 'readNote',
  description: 'Show a note from the Obsidian vault.',
  input: inputSchema,
  effect: 'read',
  available: hasObsidian,
  commands: ['read the note Packing list'],
  plan: {
    fields: { name: 'the note’s name or subject' },
    hint: /\b(my|the) .*\bnote\b/i,
    examples: [{ request: 'what is in my packing list note?', fields: { name: 'packing list' } }],
    toInput: ({ name }) => (name ? { name } : undefined),
  },
  label: ({ name }) => text.read({ name }),
  async run({ name }, { services: { notes }, signal, say, noteRead }) {
    let path = `${name.replace(/\.md$/i, '')}.md`;
    let content = await notes.read(path, signal);
    if (content === undefined) {
      const hits = await notes.search(name, signal);
      const best = hits.find((hit) => fold(hit.path.replace(/^.*\//s, '')).includes(fold(name))) ?? hits[0];
      if (best) [path, content] = [best.path, await notes.read(best.path, signal)];
    }
    if (content === undefined) throw new UserError(text.noHits({ query: name }), 'not-found');
    noteRead('obsidian://vault', content);
    say(truncate(content.replace(/^---\n[\s\S]*?\n---\n/, '').trim(), SHOWN_LENGTH));
    return { summary: text.readNote({ path }), data: { path, content } };
  },
});
