import type { RunContext } from '../../core/action';
import { UserError } from '../../core/errors';
import type { ModelCapacity } from '../../core/model';
import type { Step } from '../../core/step';
import { tabsMeant } from '../tabs/tab-set';
import type { Scene } from './fixed/scene';
import type { Offer, RankedOffer } from './offers';
import { type Background, planPrompt } from './prompt';
import { type Draft, planSchema } from './schema';
import { text } from './text';

const BOUNDS = {
  small: { steps: 2, characters: 200, tokens: 160 },
  large: { steps: 20, characters: 1000, tokens: 2000 },
};

/** These are handed the user's own words, whatever a small model made of them. */
const TAKES_THE_REQUEST: Record<string, string> = {
  explore: 'goal',
  answer: 'question',
  askPage: 'question',
  useApp: 'request',
};

export interface PlannedStep {
  step: Step;
  draft: Draft;
  offer: Offer;
}

export interface Brief {
  request: string;
  ranked: RankedOffer[];
  background: Background;
  size: ModelCapacity['size'];
}

function toStep(draft: Draft, offer: Offer, scene: Scene): Step {
  const { action, ...fields } = draft;
  const input = offer.plan.toInput(fields, { tabs: (words) => tabsMeant(words, scene.arrangement, scene.afterList) });
  // One step that makes no sense spoils the plan: the rest, run without it, would do something else.
  if (!offer.input.safeParse(input).success) throw new UserError(text.notUnderstood(), 'not-understood');
  return { action, input: input as Step['input'] };
}

/** One plan call. `size` is that of the model that answered, which may be a fallback. */
export async function askForPlan(
  { request, ranked, background, size }: Brief,
  scene: Scene,
  context: RunContext,
): Promise<{ planned: PlannedStep[]; size: ModelCapacity['size'] }> {
  const offers = ranked.map(({ offer }) => offer);
  let answeredBy = size;
  context.status(text.planning());
  const { steps: drafts } = await context.model.json(
    {
      purpose: 'plan',
      maxTokens: BOUNDS[size].tokens,
      holds: [
        ...(background.turns.length > 0 || background.intent ? (['history'] as const) : []),
        ...(background.memories.length > 0 ? (['memories'] as const) : []),
      ],
      prompt(capacity) {
        answeredBy = capacity.size;
        return planPrompt(request, ranked, background, capacity);
      },
    },
    planSchema(offers, BOUNDS[size]),
  );
  const planned = drafts.map((written) => {
    const offer = offers.find(({ name }) => name === written.action)!;
    const field = TAKES_THE_REQUEST[offer.name];
    const draft = field && (drafts.length === 1 || answeredBy === 'small') ? { ...written, [field]: request } : written;
    return { draft, offer, step: toStep(draft, offer, scene) };
  });
  return { planned, size: answeredBy };
}
