import { z } from 'zod';
import type { Offer } from './offers';

/** A step as a model writes it: an action's name and its flat fields. */
export type Draft = { action: string } & Record<string, string>;

export interface Bounds {
  steps: number;
  characters: number;
}

function draftSchema({ name, plan }: Offer, { characters }: Bounds): z.ZodObject {
  const fields = Object.keys(plan.fields).map((field) => {
    const choices = plan.choices?.[field];
    return [field, choices ? z.enum(choices) : z.string().max(characters)];
  });
  return z.object({ action: z.literal(name), ...Object.fromEntries(fields) });
}

/** A model held to the schema writes every field; one that is not may leave out those that it has no use for. */
function withBlanks(draft: unknown, offers: Offer[]): unknown {
  const plan = offers.find(({ name }) => name === (draft as Draft | null)?.action)?.plan;
  if (!plan) return draft;
  const blanks = Object.keys(plan.fields).map((field) => [field, plan.choices?.[field]?.[0] ?? '']);
  return { ...Object.fromEntries(blanks), ...(draft as Draft) };
}

export function planSchema(offers: Offer[], bounds: Bounds): z.ZodType<{ steps: Draft[] }> {
  const drafts = offers.map((offer) => draftSchema(offer, bounds)) as [z.ZodObject, ...z.ZodObject[]];
  const step: z.ZodType = z.preprocess((draft) => withBlanks(draft, offers), z.discriminatedUnion('action', drafts));
  return z.object({ steps: z.array(step as z.ZodType<Draft>).max(bounds.steps) });
}
