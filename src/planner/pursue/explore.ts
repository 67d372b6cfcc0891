import type { ActionContext, Outcome } from '../../core/actions/action';
import { hasCode, UserError } from '../../core/app/errors';
import { knowledgeCard } from '../../core/knowledge/knowledge';
import type { SiteGoal } from '../../core/pages/site-goal';
import { judgeWrite } from '../judge/judge';
import { hasRecordsToFind } from '../page/app';
import { hasPlacesToGo } from '../page/signposts';
import { givesDirections, needsNoReading } from '../read/fixed/directions';
import { siteGoalIn } from '../read/fixed/site-goal';
import { readByModel } from '../read/model/read';
import { requestOf } from '../read/request';
import { readByTagger, SURENESS } from '../read/tagged/read';
import { Exploration } from '../widgets/exploration';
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

async function inSight(exploration: Exploration): Promise<string | undefined> {
  if (exploration.page) exploration.beginWriting([]);
  const before = exploration.taken.length;
  await exploreByCode(exploration).catch((error: unknown) => {
    if (exploration.taken.length === before) exploration.writing = undefined;
    throw error;
  });
  // Directions ask for nothing more than their steps. Any other request needs the site's word.
  return (
    judgeWrite(exploration) ??
    (givesDirections(exploration.goal) && !exploration.writing?.doubt ? text.eachChecked() : undefined)
  );
}

/** The second way is taken only where the first found nothing, and has changed nothing. Its own miss says less. */
async function eitherWay(
  exploration: Exploration,
  first: Way,
  second: (miss: UserError) => ReturnType<Way>,
  mayGoOn: () => boolean,
): Promise<string | undefined> {
  try {
    return await first();
  } catch (error) {
    if (!foundNothing(error) || !mayGoOn()) throw error;
    const before = exploration.taken.length;
    return second(error).catch((later: unknown) =>
      Promise.reject(foundNothing(later) && exploration.taken.length === before ? error : later),
    );
  }
}

/** A page with no records and nowhere to go, such as a player or a booking form, is worked by its controls. */
async function onSite(exploration: Exploration, goal: SiteGoal): Promise<string | undefined> {
  const isOfASite = hasPlacesToGo(await exploration.look());
  const standsAlone = (): boolean =>
    !isOfASite && !exploration.hasTravelled && !exploration.writing && goal.kind !== 'ask';
  return eitherWay(
    exploration,
    async () => pursue(exploration, await withFactsNamed(exploration, goal)),
    () => inSight(exploration),
    standsAlone,
  );
}

/** Words that missed their target have not been read yet. */
async function readNow({ goal, context }: Exploration): Promise<SiteGoal | undefined> {
  const request = await requestOf(goal, context, context.actions);
  const tagged = await readByTagger(request);
  const [sure, ...more] = tagged && tagged.sureness.whole >= SURENESS.sure ? tagged.goals() : [];
  if (sure && more.length === 0) return sure;
  const [only, ...others] = (await context.model.capacity()) ? await readByModel(request, 'small') : [];
  return only?.on === 'site' && others.length === 0 ? only.read : undefined;
}

/** Words that came with no goal are tried on the controls in sight, and pursued as a goal where that finds nothing. */
async function fromWords(exploration: Exploration, mayBeRead: boolean): Promise<string | undefined> {
  const page = await exploration.look().catch(() => undefined);
  // In an app, a command that missed its target is more likely about a record than about a control.
  const isReadFirst = mayBeRead && page && exploration.context.run.tier === 'command' && hasRecordsToFind(page);
  const read = isReadFirst ? await readNow(exploration) : undefined;
  if (read) return onSite(exploration, read);
  const plain = siteGoalIn(exploration.goal);
  if (plain?.kind === 'change' && !plain.verb) return onSite(exploration, plain);

  const asGoal = async (miss: UserError): ReturnType<Way> => {
    // With nowhere else to look, a control that is missing is missing however the words are read.
    const mayHelp = mayBeRead && page && !isReadFirst && (miss.code === 'vague' || hasPlacesToGo(page));
    const goal = (mayHelp ? await readNow(exploration) : undefined) ?? plain;
    if (!goal) throw miss;
    return pursue(exploration, await withFactsNamed(exploration, goal));
  };
  return eitherWay(
    exploration,
    () => inSight(exploration),
    asGoal,
    () => !exploration.writing?.evidence,
  );
}

async function work(exploration: Exploration, given: SiteGoal | undefined): Promise<string | undefined> {
  const { context, goal: words } = exploration;
  if (given?.take) return takeRecord(exploration, given);
  const facts = await namesToEnter(exploration);
  if (facts.length > 0) return fillFromMemory(exploration, facts);
  const capacity = await context.model.capacity();
  if (capacity?.size === 'large') return exploreByModel(exploration, capacity, given);
  if (given) return onSite(exploration, given);
  // The words of a stored step or a program's call are taken as they were given.
  return fromWords(exploration, context.run.tier !== 'given' && !needsNoReading(words));
}

function report(
  { taken, doubts, remarks, writing, context }: Exploration,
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

/** The site has been searched already, so what is left is the model's own knowledge and the web. */
async function offerWaysOn(question: string, context: ActionContext): Promise<void> {
  const hasModel = (await context.model.capacity()) !== undefined;
  context.say('', knowledgeCard('ways-on', { question, keywords: '', hasModel }));
}

/** A large model leads. With a small one, or none, code leads, and a model only reads. */
export async function explore(goal: string, read: SiteGoal | undefined, context: ActionContext): Promise<Outcome> {
  const exploration = new Exploration(goal, context);
  const openedBefore = [...context.run.openedTabIds];
  context.status(text.looking());
  const { url } = await context.tab();
  try {
    return report(exploration, await work(exploration, read), openedBefore);
  } catch (error) {
    const outcome = read && (await tryAgain(exploration, read, url, error));
    if (outcome) return outcome;
    if (read?.kind === 'ask' && hasCode(error, 'not-found') && !context.step.parentId) await offerWaysOn(goal, context);
    // A task that only looked around says where in its own words.
    if (
      !(error instanceof UserError) ||
      error.code === 'denied' ||
      exploration.taken.length === 0 ||
      !exploration.writing
    )
      throw error;
    const steps = (exploration.taken.length > STEPS_LISTED ? ['…'] : [])
      .concat(exploration.taken.slice(-STEPS_LISTED))
      .join('; ');
    throw new UserError(`${error.message} ${text.tried({ steps })}`, error.code, { cause: error });
  }
}
