import { LONGEST_TAGGED, type Mark, type TaggedRequest } from '../../../core/models/tagged-request';
import { onlyReads, type SiteGoal, type SiteKind } from '../../../core/pages/site-goal';
import { en } from '../../lexicons/en';
import { isSameKind } from '../../lexicons/synonyms';
import { kindOfPage } from '../../page/glance';
import { NAMING } from '../../page/names';
import { headingsOf } from '../../page/regions';
import { holdsTerms } from '../../page/rows';
import { signpostsOf } from '../../page/signposts';
import type { Page } from '../../page/tree';
import { QUOTED } from '../../words/quotes';
import { type Clause, standingClauses } from '../fixed/clauses';
import { fixedReading, isSettled, stepsAmong } from '../fixed/settled';
import { isForAnApp, isQuestion, isTheSites, pointsHere } from '../model/choices';
import { lostValues, unreadIn, withLostValues } from '../model/left-out';
import { withLimits } from '../model/limits';
import { isEveryday, offersFor, offersOf } from '../model/offers';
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
  const isList = kindOfPage(page) === 'list';
  const worth = (type: string): number =>
    2 * Number(isList && own.some((name) => holdsTerms(name, type))) +
    Number(sections.some((name) => holdsTerms(name, type) || isSameKind(type, name)));
  return types.toSorted((a, b) => worth(b) - worth(a));
}

/** A run that was given to one model, as by the self-check, is that model's to read. */
export const isForQuickReading = ({ scene, context }: Request): boolean =>
  scene.lexicon === en && context.settings.quickReading && context.run.firstProvider === undefined;

export async function suggestsAFeature({ words, actions, context }: Request): Promise<boolean> {
  const offers = await offersFor(words.replace(QUOTED, '…'), offersOf(actions, context), 'small', context);
  return !offers.every(isEveryday);
}

async function isForTheTagger(request: Request): Promise<boolean> {
  const { words } = request;
  const isLearned = words.length <= LONGEST_TAGGED && /^.*\p{L}.*$/u.test(words);
  return isForQuickReading(request) && isLearned && (await isForAnApp(request)) && !(await isSettled(request));
}

/** The tagger knows neither the tabs, nor the chat, nor Deckhand's own features. */
async function mayMeanMore(goal: SiteGoal, request: Request): Promise<boolean> {
  const { words, context } = request;
  const tabWork = await fixedReading(request);
  if (tabWork && !(await isTheSites(goal, stepsAmong(tabWork), request))) return true;
  const own = words.replace(QUOTED, '…');
  const isNamed = goal.name !== '' || goal.values.some(({ field }) => goal.kind === 'create' && NAMING.test(field));
  const leansBack = isNamed ? /\bsame\b/i.test(own) : LEANS_ON_THE_CHAT.test(own);
  if (leansBack && (await context.history(1)).length > 0) return true;
  return suggestsAFeature(request);
}

/** Nothing is written for a question, or for words that are forbidden or taken back. */
function isRuledOut({ marks }: TaggedRequest, request: Request): boolean {
  const standing = standingClauses(request.clauses);
  const voided = request.clauses.filter((clause) => clause.stance === 'prohibition' || !standing.includes(clause));
  // "Stop the digest" and "7, not 6" say what is to go.
  const agrees = ({ role }: Mark, { words }: Clause): boolean =>
    (role === 'off' && words.startsWith('stop')) || (role === 'old' && words.startsWith('not'));
  const isVoid = (mark: Mark): boolean =>
    voided.some((clause) => clause.start <= mark.start && mark.start < clause.end && !agrees(mark, clause));
  return isQuestion(request) || marks.some((mark) => mark.role !== 'then' && isVoid(mark));
}

/** A goal as one plain command, for the user to check. */
function asCommand({ kind, verb, many, noun, name, place, except, values, old, new: words }: SiteGoal): string {
  const subject = [
    verb === 'set' ? kind : verb,
    many && 'every',
    noun,
    name,
    place && `in ${place}`,
    except && `except ${except}`,
  ];
  const details = [
    ...values.map(({ field, value }) => `${field} ${value}`.trim()),
    [old, words].filter(Boolean).join(' → '),
  ];
  return [subject.filter(Boolean).join(' '), details.filter(Boolean).join(', ')].filter(Boolean).join(': ');
}

/** The same checks as for a chat model's reading: no limit and no value of the request may be lost. */
function checked([first, ...later]: [SiteGoal, ...SiteGoal[]], marked: TaggedRequest, request: Request): SiteGoal[] {
  const { words } = request;
  const limited = withLimits(first, request);
  const others = later.map((each) => ({ ...each, except: limited.except, unsent: limited.unsent }));
  const goal = onlyReads(limited) ? limited : withLostValues(limited, lostValues([limited, ...others], words), words);
  const spans = marked.marks.flatMap(({ role, start, end }) => {
    const span = words.slice(start, end);
    return role === 'action' || role === 'then' || goal.name.includes(span) ? span : [];
  });
  const restated = marked.sureness.whole < SURENESS.sure ? [goal, ...others].map(asCommand).join('; ') : undefined;
  return [{ ...goal, unread: unreadIn([goal, ...others], request, spans), restated }, ...others];
}

/** Reads one piece of work in the app that is open. Undefined for any other request. */
export async function readByTagger(request: Request): Promise<TaggedReading | undefined> {
  const { words, context } = request;
  const page = (await isForTheTagger(request)) ? await request.page() : undefined;
  const marked = page && (await context.services.comprehension.tag(words, context.signal));
  if (!marked) return undefined;
  const [goal, ...others] = goalsTagged(
    { ...marked, types: inOrderFor(page, marked.types) },
    words,
    pointsHere(request),
  );
  if (!goal || (!onlyReads(goal) && isRuledOut(marked, request)) || (await mayMeanMore(goal, request)))
    return undefined;
  const kinds = [...new Set([goal, ...others].map(({ kind }) => kind))];
  return { sureness: marked.sureness, kinds, goals: () => checked([goal, ...others], marked, request) };
}

/** The tagger's goal, for a request whose other reading has led nowhere. The user is asked before it writes. */
export async function secondByTagger(request: Request): Promise<SiteGoal | undefined> {
  const reading = await readByTagger(request);
  const [goal, ...others] = reading && reading.sureness.whole >= SURENESS.worthAsking ? reading.goals() : [];
  return goal && others.length === 0 ? { ...goal, restated: asCommand(goal) } : undefined;
}
