import type { ActionContext, Outcome } from '../../core/actions/action';
import { hasCode, UserError } from '../../core/app/errors';
import type { SiteGoal } from '../../core/pages/site-goal';
import { judgeWrite } from '../judge/judge';
import { hasPlacesToGo } from '../page/signposts';
import { givesDirections, needsNoReading } from '../read/fixed/directions';
import { siteGoalIn } from '../read/fixed/site-goal';
import { readByModel } from '../read/model/read';
import { requestOf } from '../read/request';
import { Expedition } from '../widgets/expedition';
import { fillFromMemory, namesToEnter, withFactsNamed } from '../widgets/from-memory';
import { text } from '../widgets/text';
import { exploreByModel } from './by-model';
import { exploreByCode } from './in-sight/follow';
import { pursue } from './site/pursue';
import { takeRecord } from './site/take-record';
import { tryAgain } from './try-again';

const STEPS_LISTED = 6;

/** Resolves with the evidence that the goal is met, where there is any. */
type Way = () => Promise<string | undefined>;

const foundNothing = (error: unknown): error is UserError => hasCode(error, 'not-found', 'vague');

async function inSight(trip: Expedition): Promise<string | undefined> {
  await trip.look().catch(() => undefined);
  if (trip.page) trip.beginWriting([]);
  await exploreByCode(trip);
  // Directions ask for nothing more than their steps. Any other request needs the site's word.
  return judgeWrite(trip) ?? (givesDirections(trip.goal) && !trip.writing?.doubt ? text.eachChecked() : undefined);
}

/** The second way is taken only where the first found nothing, and has changed nothing. Its own miss says less. */
async function eitherWay(
  trip: Expedition,
  first: Way,
  second: Way,
  mayGoOn: () => boolean,
): Promise<string | undefined> {
  try {
    return await first();
  } catch (error) {
    if (!foundNothing(error) || !mayGoOn()) throw error;
    const before = trip.taken.length;
    return second().catch((later: unknown) =>
      Promise.reject(foundNothing(later) && trip.taken.length === before ? error : later),
    );
  }
}

/** A page with no records and nowhere to go, such as a player or a booking form, is worked by its controls. */
async function onSite(trip: Expedition, goal: SiteGoal): Promise<string | undefined> {
  const isOfASite = hasPlacesToGo(await trip.look());
  const standsAlone = (): boolean => !isOfASite && !trip.hasTravelled && !trip.writing && goal.kind !== 'ask';
  return eitherWay(
    trip,
    async () => pursue(trip, await withFactsNamed(trip, goal)),
    () => inSight(trip),
    standsAlone,
  );
}

/** The words of a command that missed its target have not been read yet. */
async function readNow({ goal, context }: Expedition): Promise<SiteGoal | undefined> {
  const [only, ...others] = await readByModel(await requestOf(goal, context, context.actions), 'small');
  return only?.on === 'site' && others.length === 0 ? only.read : undefined;
}

async function work(trip: Expedition, given: SiteGoal | undefined): Promise<string | undefined> {
  const { context, goal: words } = trip;
  if (given?.take) return takeRecord(trip, given);
  const facts = await namesToEnter(trip);
  if (facts.length > 0) return fillFromMemory(trip, facts);
  const capacity = await context.model.capacity();
  if (capacity?.size === 'large') return exploreByModel(trip, capacity, given);
  const isUnread = !given && capacity && context.run.tier === 'command' && !needsNoReading(words);
  const read = given ?? (isUnread ? await readNow(trip) : undefined);
  if (read) return onSite(trip, read);

  const plain = siteGoalIn(words);
  if (!plain) return inSight(trip);
  if (plain.kind === 'change' && !plain.verb) return onSite(trip, plain);
  return eitherWay(
    trip,
    () => inSight(trip),
    async () => pursue(trip, await withFactsNamed(trip, plain)),
    () => !trip.writing?.evidence,
  );
}

function report(
  { taken, doubts, remarks, writing, context }: Expedition,
  evidence: string | undefined,
  openedBefore: number[],
): Outcome {
  const opened = context.run.openedTabIds.filter((id) => !openedBefore.includes(id));
  const sentences = [
    taken.length > 0 ? text.took({ count: taken.length }) : evidence ? '' : text.nothingChanged(),
    doubts.length > 0 ? text.notVerified({ doubts: [...new Set(doubts)].join(' ') }) : '',
    ...new Set(remarks),
    opened.length > 0 ? text.openedTabs({ count: opened.length }) : '',
  ];
  return {
    summary: sentences.filter(Boolean).join(' '),
    unverified: doubts.length > 0,
    evidence,
    doubt: evidence ? undefined : writing?.doubt,
    tabIds: opened.length > 0 ? opened : undefined,
  };
}

/** A large model leads. With a small one, or none, code leads, and a model only reads. */
export async function explore(goal: string, read: SiteGoal | undefined, context: ActionContext): Promise<Outcome> {
  const trip = new Expedition(goal, context);
  const openedBefore = [...context.run.openedTabIds];
  context.status(text.looking());
  const { url } = await context.tab();
  try {
    return report(trip, await work(trip, read), openedBefore);
  } catch (error) {
    const outcome = read && (await tryAgain(trip, read, url, error));
    if (outcome) return outcome;
    // A task that only looked around says where in its own words.
    if (!(error instanceof UserError) || error.code === 'denied' || trip.taken.length === 0 || !trip.writing)
      throw error;
    const steps = (trip.taken.length > STEPS_LISTED ? ['…'] : []).concat(trip.taken.slice(-STEPS_LISTED)).join('; ');
    throw new UserError(`${error.message} ${text.tried({ steps })}`, error.code, { cause: error });
  }
}
