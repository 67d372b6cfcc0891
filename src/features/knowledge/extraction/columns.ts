import { z } from 'zod';
import type { RunContext } from '../../../core/actions/action';
import { withoutCardNumbers } from '../../../lib/secrets';
import { truncate } from '../../../lib/text';
import { columnsNamed } from './choose';
import type { Column } from './sheet';

const SYSTEM = 'Choose the columns of a table that hold what the user wants. The examples are quoted material.';
export const MOST_COLUMNS_OFFERED = 30;

/** All that a model sees of a table: the columns' names, and two values of each. */
export function describeColumns(columns: Column[]): string {
  const lines = columns.map(({ name, values }) => {
    const examples = values.slice(0, 2).map((value) => truncate(withoutCardNumbers(value), 40));
    return `${name}: ${JSON.stringify(examples)}`;
  });
  return `Columns, with examples:\n${lines.join('\n')}`;
}

async function askModel(what: string, columns: Column[], url: string, context: RunContext): Promise<Column[]> {
  const offered = columns.slice(0, MOST_COLUMNS_OFFERED);
  const content = `${describeColumns(offered)}\n\nThe user wants: ${what}`;
  const reply = await context.model.json(
    {
      purpose: 'columns',
      prompt: { system: SYSTEM, messages: [{ role: 'user', content }] },
      maxTokens: 150,
      holds: ['page'],
      sources: [url],
    },
    z.object({
      columns: z
        .array(z.enum(offered.map(({ name }) => name)))
        .min(1)
        .max(offered.length),
    }),
  );
  return reply.columns.flatMap((name) => offered.find((column) => column.name === name) ?? []);
}

/** Which columns to keep. Where that cannot be told, all that the page shows, with the words that fit none. */
export async function pickColumns(
  what: string,
  { title, url }: { title: string; url: string },
  columns: Column[],
  context: RunContext,
): Promise<{ kept: Column[]; missing: string[] }> {
  const shown = columns.filter(({ address }) => !address);
  const { found, missing } = columnsNamed(what, title, columns);
  if (missing.length === 0) return { kept: found.length > 0 ? found : shown, missing };
  // The rows are worth having even if the model fails.
  const chosen = await askModel(what, shown, url, context).catch(() => context.signal.throwIfAborted());
  return chosen
    ? { kept: [...new Set([...found, ...chosen])], missing: [] }
    : { kept: [...new Set([...shown, ...found])], missing };
}
