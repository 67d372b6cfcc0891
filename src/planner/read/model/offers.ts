import type { Action, ActionName, ActionRegistry, PlanForm, RunContext } from '../../../core/actions/action';
import type { ModelCapacity } from '../../../core/models/model';
import { rankByMeaning } from '../../page/rank';

/** An action that a model may name. */
export type Offer = Action & { plan: PlanForm<unknown> };

/** How like one of its examples a request must be for a small model to hear of an occasional action. */
const LIKE_AN_EXAMPLE = 0.5;
const MOST_OCCASIONAL = 3;

const EVERYDAY = new Set<ActionName>([
  'answer',
  'closeTab',
  'switchTab',
  'openTab',
  'groupTabs',
  'groupByTopic',
  'ungroupTabs',
  'sortTabs',
  'moveTabs',
  'mergeWindows',
  'pinTabs',
  'muteTabs',
  'reloadTabs',
  'listTabs',
  'clickElement',
  'scroll',
]);

/** What a small model is always told of. The rest would only tempt it, and lengthen what it has to read. */
export const isEveryday = ({ name }: Offer): boolean => EVERYDAY.has(name);

export function offersOf(actions: ActionRegistry, { settings }: RunContext): Offer[] {
  return [...actions.values()].filter(
    (action): action is Offer => action.plan !== undefined && action.available?.(settings) !== false,
  );
}

/** A large model is offered everything; a small one the everyday actions, and those few that the request suggests. */
export async function offersFor(
  request: string,
  all: Offer[],
  size: ModelCapacity['size'],
  { services, signal }: RunContext,
): Promise<Offer[]> {
  if (size === 'large') return all;
  const occasional = all.filter((offer) => !isEveryday(offer) && offer.effect !== 'page' && offer.name !== 'explore');
  const examples = occasional.flatMap((offer) => offer.plan.examples.map((example) => ({ offer, ...example })));
  const ranked = await rankByMeaning(request, examples, (example) => example.request, services.encoder, signal);
  const suggested = new Set([
    ...occasional.filter(({ plan }) => plan.hint?.test(request)),
    ...(ranked ?? []).filter(({ score }) => score >= LIKE_AN_EXAMPLE).map(({ item }) => item.offer),
  ]);
  return [...all.filter(isEveryday), ...[...suggested].slice(0, MOST_OCCASIONAL)];
}
