import { z } from 'zod';
import type { ActionName } from '../../../core/actions/action';
import type { ModelCapacity } from '../../../core/models/model';
import type { SiteKind } from '../../../core/pages/site-goal';
import type { Offer } from './offers';

/** An action as a model writes it: its name and its flat fields. */
export type ActionDraft = { action: ActionName | 'nothing' } & Record<string, string>;

/** Work on the site as a model writes it. Each kind has only some of the fields. */
export interface SiteDraft extends Partial<Record<'record' | 'type' | 'in' | TextField, string>> {
  action: SiteKind;
  verb: string;
  set?: string[][];
}
type TextField = 'fact' | 'part' | 'old' | 'new';

export type Draft = ActionDraft | SiteDraft;

export const BOUNDS = {
  small: { steps: 3, characters: 300, values: 8, tokens: 260 },
  large: { steps: 20, characters: 1500, values: 30, tokens: 2000 },
};
type Bounds = (typeof BOUNDS)[ModelCapacity['size']];

const LONGEST_VERB = 30;
/** A small model may run on in a field that it copies from nowhere. */
const LONGEST_TYPE = 40;
const RECORD = ['record', 'type'];

/** In the order in which they are written. */
export const SITE_FIELDS: Record<SiteKind, string[]> = {
  go: RECORD,
  search: RECORD,
  ask: [...RECORD, 'fact'],
  create: ['type', 'in', 'set'],
  change: [...RECORD, 'set'],
  edit: [...RECORD, 'part', 'old', 'new'],
  act: [...RECORD, 'set'],
};

export const isSiteDraft = (draft: Draft): draft is SiteDraft => Object.hasOwn(SITE_FIELDS, draft.action);

/** `answer` is given the request itself, so a model need not write it out. */
export const fieldsOf = ({ name, plan }: Offer): string[] => (name === 'answer' ? [] : Object.keys(plan.fields));

/** A field's schema, and what stands for it where a model that is not held to the schema leaves it out. */
type Field = [schema: z.ZodType, blank: unknown];

function siteField(name: string, { characters, values }: Bounds): Field {
  const text = z.string().max(characters);
  if (name === 'set') return [z.array(z.array(text).length(2)).max(values), []];
  return [name === 'type' ? z.string().max(LONGEST_TYPE) : text, ''];
}

function actionField(name: string, { plan }: Offer, { characters }: Bounds): Field {
  const choices = plan.choices?.[name];
  return choices ? [z.enum(choices), choices[0]] : [z.string().max(characters), ''];
}

/** What a model may reply. Narrowing it costs a small model nothing to read, and spares it its worst mistakes. */
export interface Choices {
  /** The actions that the prompt names. */
  listed: Offer[];
  offers: Offer[];
  kinds: readonly SiteKind[];
  steps?: number;
  /** The words ask for something, so doing nothing is not on offer. */
  isOrder?: boolean;
  /** Only the site is on offer, so the page's title would decide nothing, and a small model would copy from it. */
  isSiteOnly?: boolean;
  /** The words are likely to be for a web app, so worked readings of such requests are worth their tokens. */
  isInApp?: boolean;
}

export function readingSchema({ offers, kinds, isOrder }: Choices, bounds: Bounds): z.ZodType<{ steps: Draft[] }> {
  const forms = new Map<string, [string, Field][]>([
    ...kinds.map((kind): [string, [string, Field][]] => [
      kind,
      SITE_FIELDS[kind].map((field) => [field, siteField(field, bounds)]),
    ]),
    ...offers.map((offer): [string, [string, Field][]] => [
      offer.name,
      fieldsOf(offer).map((field) => [field, actionField(field, offer, bounds)]),
    ]),
  ]);
  if (!isOrder) forms.set('nothing', []);
  // Naming the verb first makes a small model choose the action better.
  const verb = z.string().max(LONGEST_VERB);
  const drafts = [...forms].map(([action, fields]) =>
    z.object({
      verb,
      action: z.literal(action),
      ...Object.fromEntries(fields.map(([name, [schema]]) => [name, schema])),
    }),
  );
  const withBlanks = (draft: unknown): unknown => {
    const fields = forms.get((draft as Draft | null)?.action ?? '');
    return fields
      ? { verb: '', ...Object.fromEntries(fields.map(([name, [, blank]]) => [name, blank])), ...(draft as Draft) }
      : draft;
  };
  const step: z.ZodType = z.preprocess(
    withBlanks,
    z.discriminatedUnion('action', drafts as [(typeof drafts)[number], ...typeof drafts]),
  );
  return z.object({ steps: z.array(step as z.ZodType<Draft>).max(bounds.steps) });
}
