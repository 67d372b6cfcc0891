import { UserError } from '../../../core/app/errors';
import { onlyReads, type SiteGoal } from '../../../core/pages/site-goal';
import { isSignedIn } from '../../page/regions';
import { holdsTerms } from '../../page/rows';
import { isNegated } from '../../words/literals';
import { maskQuotes } from '../../words/quotes';
import type { Goal } from '../goal';
import type { Request } from '../request';
import { text } from '../text';
import { askForReading } from './ask';
import { isQuestion, pointsHere } from './choices';
import { isAside, lostValues, unreadIn, withLostValues, withLostWords } from './left-out';
import { withLimits } from './limits';
import { offersFor, offersOf } from './offers';
import { restate } from './restate';
import { isSiteDraft } from './schema';
import { goalOf } from './site-draft';

async function readRestated(request: Request): Promise<SiteGoal | undefined> {
  const { words, context, actions } = request;
  const restated = await restate(request);
  const kinds = restated?.kinds.filter((kind) => kind === 'ask' || !isQuestion(request));
  if (!restated || !kinds?.length) return undefined;
  const listed = await offersFor(words, offersOf(actions, context), 'small', context);
  const { drafts } = await askForReading(
    { ...request, words: restated.command },
    { listed, offers: [], kinds, steps: 1, isSiteOnly: true },
    { memories: [], turns: [] },
    'small',
  );
  const [draft] = drafts.filter(isSiteDraft);
  if (!draft) return undefined;
  const read = withLimits(withLostWords(goalOf(draft, request), words, pointsHere(request)), request);
  const goal = onlyReads(read) ? read : withLostValues(read, lostValues([read], words), words);
  return { ...goal, unread: unreadIn([goal], request), restated: restated.command };
}

/**
 * The request's goal, read from a plain restatement of it. Its names and values are still spans of the user's own
 * words. It is only ever a second opinion, so a model that fails here leaves the first one standing.
 */
export const secondReading = (request: Request): Promise<SiteGoal | undefined> =>
  readRestated(request).catch((error: unknown) => {
    request.context.signal.throwIfAborted();
    if (error instanceof UserError) return undefined;
    throw error;
  });

/** Whether two readings would send the pursuit the same way. */
export function areAlike(a: SiteGoal, b: SiteGoal): boolean {
  const wayOf = ({ kind, verb, noun, name, place, many, values, old, new: words }: SiteGoal): string =>
    JSON.stringify([kind, kind === 'act' && verb, noun, name, place, many, values, old, words]).toLowerCase();
  return wayOf(a) === wayOf(b);
}

/**
 * Some readings cannot fail on the site, and so would pass for done: a chat, nothing at all, or a visit that leaves
 * part of the request unread. In an app, those stand only if a second reading finds no more in the words.
 */
export async function withSecondOpinion(goals: Goal[], request: Request): Promise<Goal[]> {
  const [only, ...others] = goals;
  const first = only?.on === 'site' ? only.read : undefined;
  const isPassedOver =
    only?.on === 'nothing' && !isNegated(maskQuotes(request.words)) && !request.clauses.every(isAside);
  const isIdle = isPassedOver || (only?.on === 'deckhand' && only.step.action === 'answer');
  const isThinVisit = first?.kind === 'go' && first.unread.length > 0;
  if (others.length > 0 || isQuestion(request) || !(isIdle || isThinVisit)) return goals;
  const page = await request.page();
  const second = page && (first ?? isSignedIn(page)) ? await secondReading(request) : undefined;
  // "Write a poem" may be restated as Create too, but names nothing that the site has.
  const isOfTheSite = second && (second.name !== '' || holdsTerms(page!.parts[0]!.text, second.noun));
  const saysMore = first ? second?.kind !== 'go' : isOfTheSite && !(second.kind === 'ask' && pointsHere(request));
  if (second && saysMore) return [{ on: 'site', words: request.words, read: second }];
  if (isPassedOver) throw new UserError(text.notUnderstood(), 'not-understood');
  return goals;
}
