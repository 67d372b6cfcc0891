import { orNothing, UserError } from '../../../core/app/errors';
import { onlyReads, type SiteGoal } from '../../../core/pages/site-goal';
import { isApp } from '../../page/app';
import { holdsTerms } from '../../page/rows';
import { isNegated } from '../../words/literals';
import { maskQuotes } from '../../words/quotes';
import type { Goal } from '../goal';
import type { Request } from '../request';
import { text } from '../text';
import { askForReading } from './ask';
import { isQuestion, pointsHere } from './choices';
import { nearestSpan } from './copied';
import { isAside, lostValues, unreadIn, withLostValues, withLostWords } from './left-out';
import { withLimits } from './limits';
import { offersFor, offersOf } from './offers';
import { queryIn } from './record-phrase';
import { restate, type Restated } from './restate';
import { isSiteDraft, type SiteDraft } from './schema';
import { goalOf } from './site-draft';

async function draftOf({ command, kinds: all }: Restated, request: Request): Promise<SiteDraft | undefined> {
  const { words, context, actions } = request;
  const kinds = all.filter((kind) => kind === 'ask' || !isQuestion(request));
  if (kinds.length === 0) return undefined;
  const listed = await offersFor(words, offersOf(actions, context), 'small', context);
  const { drafts } = await askForReading(
    { ...request, words: command },
    { listed, offers: [], kinds, steps: 1, isSiteOnly: true, isOrder: true },
    { memories: [], turns: [] },
    'small',
  );
  return drafts.find(isSiteDraft);
}

/** The request's goal, read from a plain restatement of it. Its names and values are still the user's own words. */
export async function secondReading(request: Request): Promise<SiteGoal | undefined> {
  const { words, context } = request;
  const restated = await restate(request).catch(orNothing(context));
  const draft = restated && (await draftOf(restated, request).catch(orNothing(context)));
  if (!draft) return undefined;
  const { command, section } = restated;
  const read = withLimits(withLostWords(goalOf(draft, request), words, pointsHere(request)), request);
  const goal = onlyReads(read) ? read : withLostValues(read, lostValues([read], words), words);
  if (goal.kind === 'search') goal.name = nearestSpan(queryIn(command), words).span || goal.name;
  if (section && !holdsTerms(words, goal.noun)) goal.noun = section.toLowerCase();
  return { ...goal, unread: unreadIn([goal], request), restated: command };
}

/** Whether two readings would send the pursuit the same way. */
export function areAlike(a: SiteGoal, b: SiteGoal): boolean {
  const wayOf = ({ kind, verb, noun, name, place, many, values, old, new: words }: SiteGoal): string =>
    JSON.stringify([kind, kind === 'act' && verb, noun, name, place, many, values, old, words]).toLowerCase();
  return wayOf(a) === wayOf(b);
}

/**
 * Some readings cannot fail on the site, and so would pass for done: a chat, nothing at all, or a visit or a search that was not
 * asked for in so many words, and leaves part of the request unread. In an app, those stand only if a second reading finds no more in the words.
 */
export async function withSecondOpinion(goals: Goal[], request: Request): Promise<Goal[]> {
  const { words, clauses } = request;
  const [only, ...others] = goals;
  const first = only?.on === 'site' ? only.read : undefined;
  const page = others.length > 0 || isQuestion(request) ? undefined : await request.page();
  if (!page) return goals;

  const isPassedOver = only?.on === 'nothing' && !isNegated(maskQuotes(words)) && !clauses.every(isAside);
  const isIdle = isPassedOver || (only?.on === 'deckhand' && only.step.action === 'answer');
  const isThinVisit =
    (first?.kind === 'go' || first?.kind === 'search') && first.unread.length > 0 && !holdsTerms(words, first.verb);
  const second = isThinVisit || (isIdle && isApp(page)) ? await secondReading(request) : undefined;
  // "Write a poem" may be restated as Create too, but names nothing that the site has.
  const isOfTheSite = second && (second.name !== '' || holdsTerms(page.parts[0]?.text ?? '', second.noun));
  const isDeed = second && !onlyReads(second) && (first?.kind === 'go' || holdsTerms(words, second.verb));
  const saysMore = first ? isDeed : isOfTheSite && !(second.kind === 'ask' && pointsHere(request));
  if (second && saysMore) return [{ on: 'site', words, read: second }];
  if (isPassedOver) throw new UserError(text.notUnderstood(), 'not-understood');
  return goals;
}
