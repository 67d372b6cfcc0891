import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { knowledgeCard } from '../../../core/knowledge/knowledge';
import { catalogue } from '../../../lib/text';

const text = catalogue('showResults', {
  label: 'Show the results of “{name}”',
  shown: 'Rows collected: {count}.',
  none: '“{name}” has collected nothing yet. A routine keeps the rows of its “extract” steps.',
});

const inputSchema = z.object({ name: z.string().trim().max(300) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    showResults: typeof inputSchema;
  }
}

export default defineAction({
  name: 'showResults',
  description: 'Show the rows that a routine has collected over its runs.',
  input: inputSchema,
  effect: 'read',
  commands: ['/results prices'],
  label: ({ name }) => text.label({ name }),
  async run({ name }, { services, say }) {
    const table = await services.results.of(await services.routines.find(name));
    const { title, columns, rows } = table;
    if (rows.length === 0) throw new UserError(text.none({ name: title }), 'not-found');
    say('', knowledgeCard('dataset', table));
    return { summary: text.shown({ count: rows.length }), data: { columns, rows } };
  },
});
