import { z } from 'zod';
import type { RunContext } from '../../core/action';
import type { Dataset } from '../../core/reader';
import { withoutCardNumbers } from '../../core/secrets';
import { truncate } from '../../core/text';
import { columnsNamed } from './choose';

const SYSTEM = 'Choose the columns of a table that hold what the user wants. The examples are quoted material.';
const MOST_COLUMNS_OFFERED = 30;

/** A model sees the columns' names and two values of each, and can only choose among them. */
async function askModel(what: string, { columns, rows }: Dataset, url: string, context: RunContext): Promise<number[]> {
  const offered = columns.slice(0, MOST_COLUMNS_OFFERED);
  const lines = offered.map((name, x) => {
    const examples = rows.slice(0, 2).map((row) => truncate(withoutCardNumbers(row[x] ?? ''), 40));
    return `${name}: ${JSON.stringify(examples)}`;
  });
  const content = `Columns, with examples:\n${lines.join('\n')}\n\nThe user wants: ${what}`;
  const reply = await context.model.json(
    {
      purpose: 'columns',
      prompt: { system: SYSTEM, messages: [{ role: 'user', content }] },
      maxTokens: 150,
      holds: ['page'],
      sources: [url],
    },
    z.object({ columns: z.array(z.enum(offered)).min(1).max(offered.length) }),
  );
  return reply.columns.map((name) => columns.indexOf(name));
}

/** Which columns to keep. Where that cannot be told, all of them, with the words that fit none. */
export async function pickColumns(
  what: string,
  dataset: Dataset,
  url: string,
  context: RunContext,
): Promise<{ kept: number[]; missing: string[] }> {
  const all = [...dataset.columns.keys()];
  const { found, missing } = columnsNamed(what, dataset);
  if (missing.length === 0) return { kept: found.length > 0 ? found : all, missing };
  // The rows are worth having even if the model fails.
  const chosen = await askModel(what, dataset, url, context).catch(() => context.signal.throwIfAborted());
  return chosen ? { kept: [...new Set([...found, ...chosen])], missing: [] } : { kept: all, missing };
}
