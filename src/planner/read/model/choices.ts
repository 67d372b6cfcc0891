import type { ActionName } from '../../../core/actions/action';
import { SITE_KINDS, type SiteGoal } from '../../../core/pages/site-goal';
import type { Step } from '../../../core/actions/step';
import { namesIn, type TabQuery } from '../../../core/tabs/tab-query';
import { siteOf } from '../../../lib/site';
import { en } from '../../lexicons/en';
import { isApp, SECTIONS_OF_AN_APP } from '../../page/app';
import { fitOf, holdsTerms } from '../../page/rows';
import { type Signpost, signpostsOf } from '../../page/signposts';
import { isInTabs, sitesMentioned } from '../../tabs/names';
import { Phrase } from '../../words/phrase';
import { termsOf } from '../../words/terms';
import { standingClauses } from '../fixed/clauses';
import type { Request } from '../request';
import { isEveryday, type Offer } from './offers';
import type { Choices } from './schema';

const WINDOWS = 'windows?';

const ANSWERS = new Set<ActionName>(['answer', 'listTabs', 'switchTab']);

export const isOnTabs = ({ effect, name }: Offer): boolean => effect === 'tabs' || name === 'listTabs';

export const saysTab = ({ words, scene: { lexicon } }: Request): boolean =>
  Phrase.of(words).has(`${lexicon.sets.tab}, ${lexicon.sets.tabs}, ${WINDOWS}`);

/** "This issue", or an "it" that follows no other clause. */
export const pointsHere = ({ clauses, scene: { lexicon } }: Request): boolean =>
  clauses[0]?.words.has(`${lexicon.sets.which.current}, ${clauses.length === 1 ? 'it, that$' : 'this'}`) ?? false;

export const isQuestion = ({ clauses }: Request): boolean =>
  clauses.some(({ stance }) => stance === 'question') &&
  standingClauses(clauses).every(({ stance }) => stance !== 'order');

export const namesOtherSite = ({ words, scene }: Request): boolean =>
  sitesMentioned(Phrase.of(words), scene).some((site) => !scene.current?.url.includes(site));

/** The page has an account, or for an order sections to go to, and the words speak of no tab. */
export async function isForAnApp(request: Request): Promise<boolean> {
  const page = saysTab(request) || namesOtherSite(request) ? undefined : await request.page();
  return page !== undefined && (isApp(page) || (!isQuestion(request) && signpostsOf(page).size >= SECTIONS_OF_AN_APP));
}

/**
 * The model cannot see the other tabs, and code can. Where the words are English, name no tab and have no tab's verb,
 * tabs are not on offer. Where they plainly speak of tabs, the site is not.
 */
export function choicesFor(request: Request, listed: Offer[], tabSteps: Step[] | undefined, hasPage: boolean): Choices {
  const { words, scene } = request;
  const phrase = Phrase.of(words);
  const mayBeTabs =
    tabSteps !== undefined ||
    saysTab(request) ||
    !hasPage ||
    /\S\.\p{L}{2}/u.test(words.replace(/\S+@\S+|"[^"]*"/g, '')) ||
    namesOtherSite(request);
  const isEnglish =
    scene.lexicon === en &&
    /^[ -~’“”]*$/.test(words) &&
    (words.split(' ').length <= 3 || phrase.has(`${en.sets.article}, to, for, and, with, from, on, is`));
  const offers = listed.filter((offer) => !isEnglish || (isOnTabs(offer) ? mayBeTabs : offer.effect !== 'page'));
  const kinds = !hasPage || (tabSteps && saysTab(request)) ? [] : SITE_KINDS;
  const isSiteOnly = offers.every((offer) => isEveryday(offer) && !isOnTabs(offer)) && !pointsHere(request);
  if (!isQuestion(request))
    return { listed, offers, kinds, isSiteOnly, steps: tabSteps && Math.max(tabSteps.length, request.clauses.length) };
  // What "we" did is nothing that a model knows.
  const isOurs = hasPage && phrase.has('we, our') && !saysTab(request);
  const looks = isOurs
    ? []
    : offers.filter((offer) => ANSWERS.has(offer.name) || (!isOnTabs(offer) && offer.effect !== 'page'));
  return { listed, offers: looks, kinds: kinds.filter((kind) => kind === 'ask'), isSiteOnly, steps: 1 };
}

/**
 * Words that code can read as tab work belong to the site all the same where the thing that they name is the site's:
 * "this issue", a record on the page, or one that is open in another tab of this site.
 */
export async function isTheSites(goal: SiteGoal, tabSteps: Step[], request: Request): Promise<boolean> {
  const { words, scene } = request;
  const { sets } = scene.lexicon;
  const named = goal.name || goal.place;
  // Words that only repeat the name are the model filling its slots, and no sign of a record.
  const setsValue = goal.values.some(({ implied, value }) => !implied && !holdsTerms(named, value));
  const cutsWords = goal.old && !(goal.name && holdsTerms(goal.old, goal.name));
  if (goal.new || cutsWords || (setsValue && goal.kind === 'change' && named)) return true;
  const queries = tabSteps.flatMap(({ input }) => (input.tabs as TabQuery | undefined) ?? []);
  const tabs = (await Promise.all(queries.filter((query) => namesIn(query).length > 0).map(scene.find))).flat();
  const isOnThisSite = tabs.length > 0 && tabs.every(({ url }) => siteOf(url) === siteOf(scene.current?.url ?? ''));
  const page = await request.page();
  if (named && holdsTerms(page?.parts[0]?.text ?? '', named)) return true;
  // An app may have groups or sets of its own.
  const isItsKind = ({ name }: Signpost): boolean => name.endsWith('s') && fitOf(name, goal.noun) === 'same';
  const namesTabs = saysTab(request) || queries.some((query) => namesIn(query).length > 0);
  if (page && !namesTabs && holdsTerms(words, goal.noun) && [...signpostsOf(page).values()].some(isItsKind))
    return true;
  // In "the roof leak is mended, close it", "it" is what was just named, unless that is this tab or the page itself.
  const isOtherThing =
    termsOf(named).length > 1 && !isInTabs(named, scene) && !Phrase.of(named).has(`${sets.thing}, ${sets.things}`);
  if (page && !namesTabs && isOtherThing && !Phrase.of(words).has(sets.which.current) && isApp(page)) return true;
  const isRecordNoun =
    holdsTerms(words, goal.noun) &&
    !Phrase.of(goal.noun).has(`${sets.tab}, ${sets.tabs}, ${sets.thing}, ${sets.things}, ${sets.group}, ${WINDOWS}`);
  const namesNoTab = queries.some((query) => namesIn(query).length > 0) && tabs.length === 0;
  if (tabs.length > 0) return isOnThisSite && goal.kind !== 'go';
  return (
    queries.length > 0 && (namesNoTab ? !saysTab(request) : isRecordNoun && (!isInTabs(goal.noun, scene) || !named))
  );
}
