import { UserError } from '../../../core/app/errors';
import type { ModelCapacity, ModelRequest } from '../../../core/models/model';
import { describePage } from '../../page/glance';
import type { Request } from '../request';
import { text } from '../text';
import { type Background, readingPrompt } from './prompt';
import { BOUNDS, type Choices, type Draft, readingSchema } from './schema';
import { workedReadingsLike } from './worked-readings';

export interface Reading {
  drafts: Draft[];
  /** That of the model that answered, which may be a fallback. */
  size: ModelCapacity['size'];
}

const actionsOf = ({ kinds, offers, isOrder }: Choices): string[] => [
  ...kinds,
  ...offers.map(({ name }) => name),
  ...(isOrder ? [] : ['nothing']),
];

/** One call. A page whose title may go to no model that is there is left out, and the request read without it. */
export async function askForReading(
  request: Request,
  choices: Choices,
  background: Background,
  size: ModelCapacity['size'],
): Promise<Reading> {
  const { context, words, clauses } = request;
  const orders = clauses.filter(
    ({ stance, readings }) => (stance === 'order' || stance === 'unknown') && readings[0]?.verb !== 'keep',
  );
  // A small model pads its reply with steps that nobody asked for.
  const bounds =
    size === 'small'
      ? { ...BOUNDS.small, steps: Math.min(BOUNDS.small.steps, Math.max(1, choices.steps ?? orders.length)) }
      : BOUNDS.large;
  const page = context.settings.pageContext ? await request.page() : undefined;
  let answeredBy = size;
  const asking = (url?: string, title?: string): ModelRequest => ({
    purpose: 'plan',
    maxTokens: bounds.tokens,
    holds: [
      ...(url ? (['tabs'] as const) : []),
      ...(background.turns.length > 0 || background.intent ? (['history'] as const) : []),
      ...(background.memories.length > 0 ? (['memories'] as const) : []),
    ],
    sources: url ? [url] : [],
    prompt(capacity) {
      answeredBy = capacity.size;
      const near = choices.isInApp && capacity.size === 'small' ? workedReadingsLike(words, actionsOf(choices)) : [];
      return readingPrompt(words, choices.listed, { ...background, page: title }, capacity, near);
    },
  });
  context.status(text.planning());
  if (page) context.noteRead(page.index.url, page.index.title);
  const schema = readingSchema(choices, bounds);
  const { steps } = await context.model
    .json(asking(page?.index.url, page && describePage(page, !choices.isSiteOnly)), schema)
    .catch((error: unknown) => {
      if (page && error instanceof UserError && error.code === 'model-withheld')
        return context.model.json(asking(), schema);
      throw error;
    });
  return { drafts: steps, size: answeredBy };
}
