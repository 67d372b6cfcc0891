import type { SiteGoal } from '../../core/pages/site-goal';
import type { Plan, Step } from '../../core/actions/step';
import { UserError } from '../../core/app/errors';
import { hasRecordsToFind } from '../page/app';
import { choosePlan } from './confirm';
import { readByCode } from './fixed/read';
import { needsNoReading } from './fixed/directions';
import { siteGoalIn } from './fixed/site-goal';
import { exploring, type Goal } from './goal';
import { asKeywords } from './keywords';
import { readByModel } from './model/read';
import { goalOnSite } from './on-site';
import type { Request } from './request';
import { isForQuickReading, readByTagger, suggestsAFeature, SURENESS } from './tagged/read';

const onSite = (request: Request, goals: SiteGoal[]): Promise<Goal[]> =>
  Promise.all(goals.map((goal) => goalOnSite(goal, request)));

/** A form or a shop has controls and no records. Code works those better than a goal does, and a model reads if it misses. */
async function asWorkInSight(request: Request): Promise<Goal[] | undefined> {
  const page = await request.page();
  const isOfARecord = (siteGoalIn(request.words)?.kind ?? 'act') !== 'act';
  if (!page || hasRecordsToFind(page) || !isForQuickReading(request) || isOfARecord) return undefined;
  const goals = await readByCode(request).catch((error: unknown) =>
    error instanceof UserError ? [] : Promise.reject(error),
  );
  return goals.length === 1 && goals[0]?.on === 'site' && !(await suggestsAFeature(request)) ? goals : undefined;
}

async function readBySmallModels(request: Request): Promise<Goal[]> {
  const tagged = await readByTagger(request);
  if (tagged && tagged.sureness.whole >= SURENESS.sure) return onSite(request, tagged.goals());
  const kinds = tagged && tagged.sureness.kind >= SURENESS.ofKind ? tagged.kinds : undefined;
  return (await asWorkInSight(request)) ?? readByModel(request, 'small', kinds);
}

/** On a page that is no app, or has nowhere to go, the fixed reader works the controls in sight. */
async function readWithNoChatModel(request: Request): Promise<Goal[]> {
  const tagged = await readByTagger(request);
  const page = tagged && tagged.sureness.whole >= SURENESS.worthAsking ? await request.page() : undefined;
  return tagged && page && hasRecordsToFind(page) ? onSite(request, tagged.goals()) : readByCode(request);
}

/**
 * A large model reads every request. Otherwise the tagger takes work in an app that it is sure of, and a small model the
 * rest. With none, for directions that name each control, or on a page that is no app, the fixed reader does.
 */
export async function read(request: Request): Promise<Goal[]> {
  const capacity = await request.context.model.capacity();
  if (capacity?.size === 'large') return readByModel(request, 'large');
  if (needsNoReading(request.words)) return readByCode(request);
  return (await asKeywords(request)) ?? (capacity ? readBySmallModels(request) : readWithNoChatModel(request));
}

/** The steps of a routine or recipe that meets a request's one goal on a site. */
export async function knownWayTo([only, ...others]: Goal[], { hooks, context }: Request): Promise<Step[] | undefined> {
  const offered = only?.on === 'unsure' ? (only.options[0]?.[0]?.input.read as SiteGoal | undefined) : undefined;
  const goal = only?.on === 'site' ? only.read : offered;
  let steps: Step[] | undefined;
  // A reading that the user has yet to see replays nothing.
  if (goal && !goal.restated && others.length === 0)
    for (const feature of hooks) steps ??= await feature.knownWay?.(goal, context);
  return steps;
}

export async function planFor(goals: Goal[], { actions, context }: Request): Promise<Plan> {
  const steps: Step[] = [];
  for (const goal of goals) {
    if (goal.on === 'nothing') return { steps: [], reply: goal.reply };
    if (goal.on === 'unsure') steps.push(...(await choosePlan(goal.options, actions, context)));
    else steps.push(goal.on === 'site' ? exploring(goal.words, goal.read) : goal.step);
  }
  // "I'm done with this page, close it" asks for one thing twice.
  return {
    steps: steps.filter((step, i) => !('tabs' in step.input) || JSON.stringify(step) !== JSON.stringify(steps[i - 1])),
  };
}
