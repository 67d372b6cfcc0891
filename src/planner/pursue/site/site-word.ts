import { z } from 'zod';
import { truncate } from '../../../lib/text';
import { askToGoOn } from '../../widgets/which';
import type { Pursuit } from './pursuit';
import { text } from './text';

const MOST_SHOWN = 14;
const LONGEST_LABEL = 30;
const NONE = 'none';

const SYSTEM =
  'Which button does what the request asks? Reply with JSON: {"button":"…"}. If none does, the button is "none".';
const asking = (request: string, labels: string[]): string => `Request: ${request}\nButtons: ${labels.join(' | ')}`;
const EXAMPLES = [
  ['give the loan request the green light', ['Reject', 'Copy', 'Approve'], 'Approve'],
  ['fax the invoice to Bo', ['Print', 'Duplicate', 'History'], NONE],
  ['shelve the Kestrel project for now', ['Archive', 'Share', 'Rename'], 'Archive'],
  ['translate the rota into Dutch', ['Lock', 'Move', 'Copy'], NONE],
].flatMap(([request, labels, button]) => [
  { role: 'user' as const, content: asking(request as string, labels as string[]) },
  { role: 'assistant' as const, content: JSON.stringify({ button }) },
]);

/**
 * The site's own word for a deed that shares no word with it. A model picks it from the record's buttons, and since a
 * small one often picks where nothing fits, the user is asked whether that is what they meant.
 */
export async function siteWordFor({ exploration, page }: Pursuit, all: string[]): Promise<string | undefined> {
  const { model } = exploration.context;
  const labels = [...new Set(all)].filter((label) => label.length <= LONGEST_LABEL).slice(0, MOST_SHOWN);
  if (labels.length === 0) return undefined;
  const messages = [{ role: 'user' as const, content: asking(truncate(exploration.goal, 300), labels) }];
  const { button } = await model.json(
    {
      purpose: 'choose',
      prompt: { system: SYSTEM, examples: EXAMPLES, messages },
      maxTokens: 30,
      holds: ['page'],
      sources: [page.index.url],
    },
    z.object({ button: z.enum([NONE, ...labels]) }),
  );
  if (button === NONE) return undefined;
  await askToGoOn(exploration, text.siteWord({ name: button }));
  return button;
}
