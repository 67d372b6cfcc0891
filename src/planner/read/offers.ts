import type { Action, ActionRegistry, PlanForm, RunContext } from '../../core/action';
import { similarity } from '../../core/encoder';
import type { Settings } from '../../core/settings';
import { wordsOf } from '../../core/words';

/** An action that a model may plan. */
export type Offer = Action & { plan: PlanForm<unknown> };

export interface RankedOffer {
  offer: Offer;
  /** How like its examples the request is, from 0 to 1. */
  score: number;
  isHinted: boolean;
  /** Nearest to the request first. */
  examples: PlanForm<unknown>['examples'];
}

export function offersOf(actions: ActionRegistry, settings: Settings): Offer[] {
  return [...actions.values()].filter(
    (action): action is Offer => action.plan !== undefined && action.available?.(settings) !== false,
  );
}

const ROUTED_BY_CODE = ['answer', 'askPage', 'explore', 'webSearch', 'waitMs', 'undo'];

/** Notes, memories, apps and the like, for which the lexicons have no verbs. */
export const isSideline = ({ name, effect }: Offer): boolean =>
  effect !== 'page' && effect !== 'tabs' && !ROUTED_BY_CODE.includes(name) && !/Tab(s|Sets?)?$/.test(name);

function sharedWords(request: string, other: string): number {
  const [asked, known] = [request, other].map((text) => new Set(wordsOf(text).filter((word) => word.length > 3)));
  return [...asked!].filter((word) => known!.has(word)).length / (Math.sqrt(asked!.size * known!.size) || 1);
}

/** Likeliest first: by meaning, or by shared words where there is no encoder. */
export async function rankOffers(request: string, offers: Offer[], context: RunContext): Promise<RankedOffer[]> {
  const texts = offers.flatMap(({ description, plan }) => [
    description,
    ...plan.examples.map((example) => example.request),
  ]);
  const vectors = await context.services.encoder.embed([request, ...texts], context.signal);
  const scores = new Map(
    texts.map((text, i) => [text, vectors ? similarity(vectors[0]!, vectors[i + 1]!) : sharedWords(request, text)]),
  );
  return offers
    .map((offer) => {
      const examples = offer.plan.examples.toSorted((a, b) => scores.get(b.request)! - scores.get(a.request)!);
      const score = Math.max(scores.get(offer.description)!, scores.get(examples[0]?.request ?? '') ?? 0);
      return { offer, score, examples, isHinted: request.search(offer.plan.hint ?? /$./) >= 0 };
    })
    .sort((a, b) => Number(b.isHinted) - Number(a.isHinted) || b.score - a.score);
}
