import { z } from 'zod';
import type { RunContext } from '../../core/actions/action';
import { UserError } from '../../core/app/errors';
import type { ModelMessage } from '../../core/models/model';
import { truncate } from '../../lib/text';
import { type Ranked, rankByMeaning } from './rank';
import { areAtOdds } from '../lexicons/synonyms';
import { coverage, termsOf } from '../words/terms';

/** Unrelated labels of a word or two often score up to this, so below it nothing is taken to match. */
const ALIKE = 0.5;
/** A control that commits or destroys has to be all but named. */
const NEARLY_SAME = 0.72;
const LONE_WORD = 0.6;
const WEIGHTY = /\b(?:delete|remove|cancel|submit|send|buy|pay|order|publish|reset|confirm)\b/i;
/** Names that score within this of the best are a close race, which a model settles. */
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

/**
 * How like a phrase a control has to be, in any letter case. A name that shares a word with it is likely a sibling ("Team
 * plan" for "Enterprise plan"), and a lone word is likely a label: "refund" is not Returns.
 */
export function floorFor(phrase: string, names: string[]): number {
  if (names.some((name) => coverage(termsOf(phrase), termsOf(name)) > 0)) return NEARLY_SAME;
  return phrase.trim().includes(' ') ? ALIKE : LONE_WORD;
}

export interface Meant<Item> {
  /** The items that bear the winning name; none when nothing is close or the best are too close to call. */
  chosen: Item[];

  nearest: Item[];
  /** How like the phrase the nearest is, up to 1. */
  likeness: number;
}

/** Code decides whether anything matches; a model only settles a close race among the best three names. */
export async function chooseByMeaning<Item>(
  phrase: string,
  items: Item[],
  nameOf: (item: Item) => string,
  url: string,
  context: RunContext,
  floor = ALIKE,
): Promise<Meant<Item>> {
  const short = (item: Item): string => truncate(nameOf(item), 60);
  const ranked = (await rankByMeaning(phrase, items, short, context.services.encoder, context.signal)) ?? [];
  const distinct = [...Map.groupBy(ranked, ({ item }) => short(item)).values()].flatMap((twins) => twins.slice(0, 1));
  const nearest = distinct.slice(0, 3).map(({ item }) => item);
  const mayBeMeant = ({ item, score }: Ranked<Item>): boolean =>
    !areAtOdds(phrase, short(item)) && (score >= NEARLY_SAME || !WEIGHTY.test(short(item)));
  const best = distinct.slice(0, 3).filter(mayBeMeant);
  const likeness = best[0]?.score ?? 0;
  // Where the nearest is ruled out, the phrase is about that kind of thing, and the runners-up are not.
  if (likeness < floor || best[0] !== distinct[0]) return { chosen: [], nearest, likeness };

  const close = best.filter(({ score }) => likeness - score < CLEAR_LEAD).map(({ item }) => short(item));
  // Siblings tie because of the word that they share, and a model would have to pick one of them.
  if (close.length > 1 && close.every((each) => coverage(termsOf(phrase), termsOf(each)) > 0))
    return { chosen: [], nearest, likeness };
  const name = close.length > 1 ? await askModel(phrase, close, url, context) : close[0];
  return { chosen: items.filter((item) => short(item) === name), nearest, likeness };
}
