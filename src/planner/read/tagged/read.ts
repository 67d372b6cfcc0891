import { LONGEST_TAGGED, type TaggedRequest } from '../../../core/models/tagged-request';
import { onlyReads, type SiteGoal, type SiteKind } from '../../../core/pages/site-goal';
import { en } from '../../lexicons/en';
import { isSameKind } from '../../lexicons/synonyms';
import { kindOfPage } from '../../page/glance';
import { headingsOf } from '../../page/regions';
import { holdsTerms } from '../../page/rows';
import { signpostsOf } from '../../page/signposts';
import type { Page } from '../../page/tree';
import { fixedReading, isSettled, stepsAmong } from '../fixed/settled';
import { isForAnApp, isTheSites, pointsHere } from '../model/choices';
import { lostValues, unreadIn, withLostValues } from '../model/left-out';
import { withLimits } from '../model/limits';
import { LEANS_ON_THE_CHAT } from '../model/prompt';
import type { Request } from '../request';
import { goalsTagged } from './goals';

/** From `sure` up, the tagger's reading stands. From `worthAsking` up it is put to the user, where no other reader can do better. */
export const SURENESS = { sure: 0.5, worthAsking: 0.25, ofKind: 0.9 };

interface TaggedReading extends Pick<TaggedRequest, 'sureness'> {
  kinds: SiteKind[];
  /** Throws for a limit that cannot be honoured. */
  goals(): SiteGoal[];
}

/** "Ada Byron" may be a customer, a member or a user. The site says which of those it has. */
function inOrderFor(page: Page, types: string[]): string[] {
  const [own, sections] = [headingsOf(page).slice(0, 2), [...signpostsOf(page).values()].map(({ name }) => name)];
  const worth = (type: string): number =>
    2 * Number(kindOfPage(page) === 'list' && own.some((name) => holdsTerms(name, type))) +
    Number(sections.some((name) => holdsTerms(name, type) || isSameKind(type, name)));
  return types.toSorted((a, b) => worth(b) - worth(a));
}

async function isForTheTagger(request: Request): Promise<boolean> {
  const { words, scene, context } = request;
  const isLearned = scene.lexicon === en && words.length <= LONGEST_TAGGED && /^.*\p{L}.*$/u.test(words);
  // A run that was given to one model, as by the self-check, is that model's to read.
  const isWanted = context.settings.quickReading && context.run.firstProvider === undefined;
  return isWanted && isLearned && (await isForAnApp(request)) && !(await isSettled(request));
}

/** The tagger sees neither the tabs nor the chat. */
async function mayMeanMore(goal: SiteGoal, request: Request): Promise<boolean> {
  const tabWork = await fixedReading(request);
  if (tabWork && !(await isTheSites(goal, stepsAmong(tabWork), request))) return true;
  const isUnnamed = !goal.name && goal.kind !== 'create' && LEANS_ON_THE_CHAT.test(request.words);
  return isUnnamed && (await request.context.history(1)).length > 0;
}

/** A goal as one plain command, for the user to check. */
function asCommand({ kind, verb, many, noun, name, place, values, old, new: words }: SiteGoal): string {
  const subject = [
    kind === 'change' && verb === 'set' ? kind : verb,
    many && 'every',
    noun,
    name,
    place && `in ${place}`,
  ];
  const details = [
    ...values.map(({ field, value }) => `${field} ${value}`.trim()),
    [old, words].filter(Boolean).join(' → '),
  ];
  return [subject.filter(Boolean).join(' '), details.filter(Boolean).join(', ')].filter(Boolean).join(': ');
}

/** The same checks as for a chat model's reading: no limit and no value of the request may be lost. */
function checked([first, ...deeds]: [SiteGoal, ...SiteGoal[]], marked: TaggedRequest, request: Request): SiteGoal[] {
  const { words } = request;
  const limited = withLimits(first, request);
  const goal = onlyReads(limited) ? limited : withLostValues(limited, lostValues([limited, ...deeds], words), words);
  const spans = marked.marks.map((mark) => ({ ...mark, words: words.slice(mark.start, mark.end) }));
  const read = spans.flatMap((span) =>
    /^(?:record|action|then)$/.test(span.role) || goal.name.includes(span.words) ? span.words : [],
  );
  const restated = marked.sureness.whole < SURENESS.sure ? asCommand(goal) : undefined;
  return [{ ...goal, unread: unreadIn([goal, ...deeds], request, read), restated }, ...deeds];
}

/** Reads one piece of work in the app that is open. Undefined for any other request. */
export async function readByTagger(request: Request): Promise<TaggedReading | undefined> {
  const { words, context } = request;
  const page = (await isForTheTagger(request)) ? await request.page() : undefined;
  const marked = page && (await context.services.comprehension.tag(words, context.signal));
  if (!marked) return undefined;
  const [goal, ...deeds] = goalsTagged(
    { ...marked, types: inOrderFor(page, marked.types) },
    words,
    pointsHere(request),
  );
  if (!goal || (await mayMeanMore(goal, request))) return undefined;
  const kinds = [goal, ...deeds].map(({ kind }) => kind);
  return { sureness: marked.sureness, kinds, goals: () => checked([goal, ...deeds], marked, request) };
}

/** The tagger's goal, for a request whose other reading has led nowhere. The user is asked before it writes. */
export async function secondByTagger(request: Request): Promise<SiteGoal | undefined> {
  const reading = await readByTagger(request);
  const [goal, ...deeds] = reading && reading.sureness.whole >= SURENESS.worthAsking ? reading.goals() : [];
  return goal && deeds.length === 0 ? { ...goal, restated: asCommand(goal) } : undefined;
}
