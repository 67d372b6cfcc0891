import { z } from 'zod';
import type { RunContext } from '../../core/action';
import { UserError } from '../../core/errors';
import type { ModelMessage } from '../../core/model';
import { truncate } from '../../core/text';
import { type Ranked, rankByMeaning } from './rank';

/** Below this, two short phrases have nothing to do with each other. */
const RELATED = 0.36;
/** From here up they say the same in other words. */
const ALIKE = 0.5;
const CLEAR_LEAD = 0.1;

const question = (phrase: string, names: string[]): string =>
  `Controls: ${names.map((name) => JSON.stringify(name)).join(', ')}\nWanted: ${phrase}`;

const EXAMPLES: ModelMessage[] = (
  [
    ['throw it away', ['Archive', 'Delete', 'Share'], 'Delete'],
    ['surname', ['Last name', 'First name', 'Nickname'], 'Last name'],
    ['what it costs', ['About us', 'Careers', 'Pricing'], 'Pricing'],
  ] satisfies [string, string[], string][]
).flatMap(([phrase, names, answer]) => [
  { role: 'user', content: question(phrase, names) },
  { role: 'assistant', content: JSON.stringify({ control: answer }) },
]);

/** A fresh model context that can only answer with one of the names. Undefined when no model answers. */
async function askModel(
  phrase: string,
  names: string[],
  url: string,
  context: RunContext,
): Promise<string | undefined> {
  if (!(await context.model.capacity())) return undefined;
  const prompt = {
    system: 'Name the control that means the same as what is wanted.',
    examples: EXAMPLES,
    messages: [{ role: 'user' as const, content: question(phrase, names) }],
  };
  try {
    const request = { purpose: 'ground', prompt, maxTokens: 48, holds: ['page' as const], sources: [url] };
    return (await context.model.json(request, z.object({ control: z.enum(names) }))).control;
  } catch (error) {
    if (error instanceof UserError && error.code !== 'denied') return undefined;
    throw error;
  }
}

export interface Meant<Item> {
  /** The items that bear the winning name; none when nothing is close or the best are too close to call. */
  chosen: Item[];

  nearest: Item[];
}

/** Code decides whether anything matches; a model only settles a close race among the best three names. */
export async function chooseByMeaning<Item>(
  phrase: string,
  items: Item[],
  nameOf: (item: Item) => string,
  url: string,
  context: RunContext,
): Promise<Meant<Item>> {
  const short = (item: Item): string => truncate(nameOf(item), 60);
  const ranked = (await rankByMeaning(phrase, items, short, context.services.encoder, context.signal)) ?? [];
  const best: Ranked<Item>[] = [...Map.groupBy(ranked, ({ item }) => short(item)).values()]
    .slice(0, 3)
    .map(([first]) => first!);
  const named = (name?: string): Item[] => items.filter((item) => short(item) === name);
  const nearest = best.map(({ item }) => item);
  const [top, second] = best;
  if (!top || top.score < RELATED) return { chosen: [], nearest };

  const close = best.filter(({ score }) => score >= RELATED - 0.06 && top.score - score < 2 * CLEAR_LEAD);
  const plausible = close.map(({ item }) => item);
  const lead = top.score - (second?.score ?? 0);
  if (top.score >= ALIKE && lead >= CLEAR_LEAD) return { chosen: named(short(top.item)), nearest };
  const answer = close.length > 1 ? await askModel(phrase, plausible.map(short), url, context) : undefined;
  return { chosen: named(answer), nearest };
}
