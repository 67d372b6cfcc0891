import type { ActionName } from '../../../core/actions/action';
import { isWebAddress } from '../../../lib/address';
import { UserError } from '../../../core/app/errors';
import type { ModelCapacity } from '../../../core/models/model';
import { onlyReads, SITE_KINDS, type SiteGoal, type SiteKind } from '../../../core/pages/site-goal';
import type { Step } from '../../../core/actions/step';
import { wordsOf } from '../../../lib/words';
import { TAKES_OFF } from '../../lexicons/synonyms';
import { isApp } from '../../page/app';
import { addressOf, isInSiteMenu } from '../../page/regions';
import { holdsTerms } from '../../page/rows';
import { type Page, shownParts } from '../../page/tree';
import { Phrase } from '../../words/phrase';
import { isNegated } from '../../words/literals';
import { maskQuotes, QUOTED } from '../../words/quotes';
import { holdsPhrase, termsOf } from '../../words/terms';
import { isTabWork, partsOf, readByCode } from '../fixed/read';
import { fixedReading, isSettled, stepsAmong } from '../fixed/settled';
import { verbsBehind } from '../fixed/tab-steps';
import { doing, type Goal } from '../goal';
import { goalOnSite } from '../on-site';
import { answering, type Request } from '../request';
import { text } from '../text';
import { isCopied, stepOf } from './action-draft';
import { askForReading } from './ask';
import { choicesFor, isForAnApp, isOnTabs, isQuestion, isTheSites, pointsHere } from './choices';
import { inheritRecords, lostGoals, lostValues, unreadIn, withLostValues, withLostWords } from './left-out';
import { withLimits } from './limits';
import { type Offer, offersFor, offersOf } from './offers';
import { isPlainQuestion } from './plain-question';
import { type Background, backgroundOf, LEANS_ON_THE_CHAT } from './prompt';
import { type ActionDraft, type Choices, type Draft, isSiteDraft } from './schema';
import { withSecondOpinion } from './second-reading';
import { goalOf } from './site-draft';
import { asIntended } from './slips';
import { isDeed } from './worked-readings';

/** These are not taken on a small model's word alone. */
const TAKES_AWAY = new Set<ActionName>(['closeTab', 'deleteTabSet', 'forget']);

/** A figure that a search leaves out narrows it, and is nothing to write. */
const SEEKS = /^(?:search|find|filter|list)$/;

const unsure = (...options: Step[][]): Goal => ({ on: 'unsure', options });
const nothing = (): Goal => ({ on: 'nothing', reply: text.leftAlone() });

function offerNamedIn({ action }: Draft, offers: Offer[]): Offer {
  const offer = offers.find(({ name }) => name === action);
  if (!offer) throw new Error(`The reading names ${action}, which was not on offer.`);
  return offer;
}

/** A large model is taken at its word, unless it brings words that only the page's title has. */
async function asWritten(drafts: Draft[], offers: Offer[], request: Request): Promise<Goal[]> {
  const { words } = request;
  const titles = termsOf((await request.page())?.index.title ?? '').filter((term) => !termsOf(words).includes(term));
  const isFromTitle = ([field, value]: [string, unknown]): boolean =>
    field !== 'verb' && field !== 'action' && termsOf(String(value)).some((term) => titles.includes(term));
  const goals = drafts.flatMap((draft, i): Goal[] => {
    if (draft.action === 'nothing') return [];
    const previous = drafts[i - 1];
    // It chooses its own moves from the page, so its steps there are one task.
    if (isSiteDraft(draft))
      return previous && isSiteDraft(previous) ? [] : [{ on: 'site', words, read: goalOf(draft, request) }];
    const offer = offerNamedIn(draft, offers);
    const step = stepOf(draft, offer, request, drafts.length === 1);
    return [offer.effect !== 'page' && Object.entries(draft).some(isFromTitle) ? unsure([step]) : doing(step)];
  });
  return goals.length > 0 ? goals : [drafts.length > 0 ? nothing() : doing(answering(words, request))];
}

function actionGoalFrom(
  draft: ActionDraft,
  offer: Offer,
  usersWords: string,
  request: Request,
  isAlone: boolean,
): Goal {
  const step = stepOf(draft, offer, request, isAlone);
  const isOrder = request.clauses.some(({ stance }) => stance === 'order' || stance === 'unknown');
  const isHarmless = offer.effect === 'read' || (offer.plan.hint?.test(request.words) && offer.name !== 'forget');
  if (!isHarmless && !isOrder && request.clauses.every(({ stance }) => stance !== 'remark' && stance !== 'unsure'))
    return doing(answering(request.words, request));
  if (!isCopied(step, draft, offer, usersWords, request.scene.lexicon)) {
    if (request.clauses[0]?.words.startsWith(request.scene.lexicon.sentence.question))
      return doing(answering(request.words, request));
    throw new UserError(text.notUnderstood(), 'not-understood');
  }
  return isHarmless || (isOrder && !TAKES_AWAY.has(offer.name)) ? doing(step) : unsure([step]);
}

function isAgreed({ action }: Draft, steps: Step[]): boolean {
  const verbs = verbsBehind({ action: action as ActionName, input: {} });
  return steps.some((step) => step.action === action || verbsBehind(step).some((verb) => verbs.includes(verb)));
}

/** Tab work that code read in one clause, and that the model passed over, is put back in its place. */
async function withLostClauses(goals: Goal[], drafts: Draft[], request: Request): Promise<Goal[]> {
  const parts = (await partsOf(request))?.filter(({ meaning }) => meaning.kind !== 'aside') ?? [];
  if (goals.length >= parts.length || goals.some(({ on }) => on === 'site' || on === 'nothing')) return goals;
  return parts.reduce((all, part, i) => {
    const steps = part.meaning.kind === 'steps' && isTabWork(part, request) ? part.meaning.steps : [];
    return drafts.some((draft) => isAgreed(draft, steps)) ? all : all.toSpliced(i, 0, ...steps.map(doing));
  }, goals);
}

/** Code reads a set of tabs better than a small model does, so where both have the same verbs, code's sets stand. */
function withSecondWitness(
  drafts: ActionDraft[],
  offers: Offer[],
  fixed: Goal[],
  steps: Step[],
  request: Request,
): Goal[] {
  const onTabs = drafts.filter(({ action }) => offers.some((offer) => offer.name === action && isOnTabs(offer)));
  if (onTabs.length === 0 || onTabs.some((draft) => isAgreed(draft, steps)) || fixed.some(({ on }) => on === 'unsure'))
    return fixed;
  const other = onTabs.map((draft) => stepOf(draft, offerNamedIn(draft, offers), request, false));
  return [unsure(steps, other)];
}

async function checked(drafts: Draft[], offers: Offer[], background: Background, request: Request): Promise<Goal[]> {
  const usersWords = [request.words, ...background.turns.map(({ prompt }) => prompt), ...background.memories].join(
    '\n',
  );
  const distinct = [...new Map(drafts.map((draft) => [JSON.stringify(draft), draft])).values()];
  const read = new Map(distinct.filter(isSiteDraft).map((draft) => [draft, goalOf(draft, request, usersWords)]));
  inheritRecords([...read.values()]);
  const writes = [...read.values()].filter((goal) => !onlyReads(goal));
  const goals: Goal[] = [];
  for (const draft of distinct) {
    const goal = isSiteDraft(draft) ? read.get(draft) : undefined;
    // Finding a record is part of changing it.
    if (
      draft.action === 'nothing' ||
      (goal && /^(?:leave|keep)$/.test(goal.verb) && !goal.new && goal.values.every(({ implied }) => implied)) ||
      (goal &&
        onlyReads(goal) &&
        goal.kind !== 'ask' &&
        writes.length > 0 &&
        (!goal.name || writes.some(({ name }) => name === goal.name)))
    )
      continue;
    if (goal)
      goals.push(
        await goalOnSite(withLimits(withLostWords(goal, request.words, pointsHere(request)), request), request),
      );
    else
      goals.push(
        actionGoalFrom(draft as ActionDraft, offerNamedIn(draft, offers), usersWords, request, distinct.length === 1),
      );
  }
  const last = goals.findLast((goal) => goal.on === 'site' && goal.read && !onlyReads(goal.read));
  if (last?.on === 'site' && last.read) {
    const { words, scene } = request;
    const lost = lostGoals(last.read, [...read.values()], words, scene.lexicon);
    last.read = withLostValues(last.read, lostValues([...read.values(), ...lost], words), words);
    goals.splice(goals.indexOf(last) + 1, 0, ...lost.map((goal) => ({ ...last, read: goal })));
  }
  const onSite = goals.flatMap((goal) => (goal.on === 'site' && goal.read) || []);
  const closing = onSite.at(-1);
  if (closing && onSite.length === goals.length) closing.unread = unreadIn(onSite, request);
  return goals.length > 0
    ? withLostClauses(goals, distinct, request)
    : [
        isQuestion(request) || request.clauses.every(({ stance }) => stance === 'remark')
          ? doing(answering(request.words, request))
          : nothing(),
      ];
}

/** What names something that an app lists is not meant for a chat. */
function namesARecord(page: Page, request: Request): boolean {
  const { words, clauses } = request;
  if (clauses.some(({ readings }) => readings[0]?.verb === 'chat')) return false;
  const isNamed = (title: string): boolean =>
    (title.length > 3 && holdsPhrase(words, title)) ||
    (!isQuestion(request) && title.split(' ').some((word) => word.length > 4 && holdsPhrase(words, `the ${word}`))) ||
    termsOf(title).filter((term) => termsOf(words).includes(term)).length > 2;
  return shownParts(page).some((part) => addressOf(part, page) && !isInSiteMenu(part) && isNamed(part.text));
}

/** A record that exists is "the" one. What is "a" one, and is not said to be sought, is yet to be made. */
function isOfSomethingNew({ kind, verb, noun }: SiteGoal, makes: boolean, request: Request): boolean {
  const isOwnVerb = holdsTerms(request.words, verb);
  const [head = ''] = wordsOf(noun).slice(-1);
  const isIndefinite = Phrase.of(request.words).has(
    `(need|want) (an?|another)${/^[a-z]+$/.test(head) ? `, (an?|another) ([a-z]+ )?${head}` : ''}`,
  );
  return (
    isIndefinite &&
    !request.clauses.some(({ stance }) => stance === 'question') &&
    (kind === 'change' ? makes : onlyReads({ kind }) && !isOwnVerb)
  );
}

/** A reading at odds with itself is asked for again, without the choice that cannot be right. */
function secondChoices(goal: SiteGoal, choices: Choices, request: Request): Choices | undefined {
  if (/^(?:browser )?(?:tabs?|windows?)$/i.test(goal.noun)) return { ...choices, offers: choices.listed, kinds: [] };
  const hasNoWords = goal.old ? goal.old === goal.name : !TAKES_OFF.test(goal.verb);
  if (goal.kind === 'edit' && !goal.new && hasNoWords) return { ...choices, offers: [], kinds: ['change', 'act'] };
  if (goal.verb === 'ask' && goal.kind !== 'ask') return { ...choices, offers: [], kinds: ['ask'] };
  if ((goal.kind === 'go' || goal.kind === 'search') && isDeed(goal.verb))
    return { ...choices, offers: [], kinds: ['act'] };
  const makes = /^(?:create|add|new|make)$/.test(goal.verb);
  // A text that is only being started has nothing in it to edit.
  const starts = goal.kind === 'edit' && !goal.old && request.clauses[0]?.words.startsWith('start, create');
  if (starts || (goal.kind !== 'create' && isOfSomethingNew(goal, makes, request)))
    return { ...choices, offers: [], kinds: ['create'] };
  const kinds = SITE_KINDS.filter((kind) => (makes ? kind === 'create' : !onlyReads({ ...goal, kind })));
  // An order's quotation is something to write, and no fact to look up.
  const asksForQuotation =
    !isQuestion(request) && (request.words.match(QUOTED) ?? []).some((quote) => holdsTerms(quote, goal.about));
  // "Open a ticket" may make one, but no figure turns "open the 2024 folder" into a write.
  const isOwnVisit = holdsPhrase(request.words, goal.verb) && !Phrase.of(request.words).has('an?, new, another');
  const isAtOdds = onlyReads(goal)
    ? goal.kind === 'ask'
      ? asksForQuotation
      : makes || (lostValues([goal], request.words).length > 0 && !SEEKS.test(goal.verb) && !isOwnVisit)
    : goal.verb === 'create' && goal.kind !== 'create';
  return isAtOdds ? { ...choices, offers: [], kinds } : undefined;
}

/** In an app, these are asked for again: a chat about one of its records, nothing for an order, and words that were made up. */
async function choicesAfterIdling(
  draft: Draft | undefined,
  choices: Choices,
  request: Request,
): Promise<Choices | undefined> {
  const { words, clauses } = request;
  const page = choices.kinds.length > 0 ? await request.page() : undefined;
  const isOrder =
    !isNegated(maskQuotes(words)) && clauses.some(({ stance }) => stance === 'order' || stance === 'unknown');
  if (!page || !isApp(page)) return undefined;
  const offer = choices.offers.find(({ name }) => name === draft?.action);
  const isMadeUp =
    draft &&
    offer &&
    !isSiteDraft(draft) &&
    !isCopied(stepOf(draft, offer, request, true), draft, offer, words, request.scene.lexicon);
  const isAtOdds =
    draft?.action === 'nothing'
      ? isOrder
      : draft?.action === 'answer'
        ? namesARecord(page, request)
        : isMadeUp && isOrder && !LEANS_ON_THE_CHAT.test(words);
  return isAtOdds ? { ...choices, offers: [], isOrder } : undefined;
}

/**
 * One call turns the words into goals. Code checks that a small model copied them and lost nothing; on doubt it asks.
 * `kinds` are those that the request is known to be of.
 */
export async function readByModel(request: Request, size: ModelCapacity['size'], kinds?: SiteKind[]): Promise<Goal[]> {
  const { words, context, actions, hooks } = request;
  if (size === 'small' && (await isSettled(request))) return readByCode(request);
  const offers = await offersFor(words, offersOf(actions, context), size, context);
  const known = await backgroundOf(context, hooks, words);
  if (size === 'large') {
    const reading = await askForReading(request, { listed: offers, offers, kinds: SITE_KINDS }, known, size);
    return reading.size === 'large'
      ? asWritten(reading.drafts, offers, request)
      : checked(reading.drafts, offers, known, request);
  }

  // A small model copies from whatever it is shown.
  const background = { ...known, intent: undefined, turns: LEANS_ON_THE_CHAT.test(words) ? known.turns.slice(-1) : [] };
  const fixed = await fixedReading(request);
  const steps = fixed && stepsAmong(fixed);
  if (!fixed && (await isPlainQuestion(request, offers))) return [doing(answering(words, request))];
  const choices = choicesFor(request, offers, steps, isWebAddress(request.scene.current?.url ?? ''));
  choices.isInApp = choices.kinds.length > 0 && (await isForAnApp(request));
  const isKnown = kinds?.every((kind) => choices.kinds.includes(kind));
  if (isKnown) Object.assign(choices, { kinds, offers: [], isOrder: true });
  const drafts = (await askForReading(request, choices, background, size)).drafts.map((draft) =>
    isSiteDraft(draft) ? asIntended(draft) : draft,
  );
  const [onSite] = drafts.filter(isSiteDraft);
  if (fixed && steps && !(onSite && (await isTheSites(goalOf(onSite, request), steps, request))))
    return withSecondWitness(
      drafts.filter((draft) => !isSiteDraft(draft)) as ActionDraft[],
      offers,
      fixed,
      steps,
      request,
    );
  if (isKnown) return checked(drafts, offers, background, request);
  const narrower = onSite
    ? secondChoices(goalOf(onSite, request), choices, request)
    : await choicesAfterIdling(drafts[0], choices, request);
  const final = narrower ? (await askForReading(request, narrower, background, size)).drafts : drafts;
  const goals = await checked(final, offers, background, request);
  return choices.kinds.length > 0 ? withSecondOpinion(goals, request) : goals;
}
