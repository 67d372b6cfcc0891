import { hostOf } from '../../lib/address';
import type { ActionName, ActionRegistry } from '../../core/actions/action';
import { type SiteGoal, siteGoalSchema } from '../../core/pages/site-goal';
import { isAction, type Step } from '../../core/actions/step';
import { namesIn, type TabFilter, type TabQuery } from '../../core/tabs/tab-query';
import { wordsOf } from '../../lib/words';
import { en } from '../../planner/lexicons/en';
import { homeOfSite } from '../../planner/lexicons/known-sites';
import { isSynonym } from '../../planner/lexicons/synonyms';
import { Phrase } from '../../planner/words/phrase';
import { isFiller } from '../../planner/words/terms';
import { isLikeWordForWord } from './alike';

/** Each of these leaves the user looking at a place. */
const VISITS = new Set<ActionName>(['openTab', 'navigateTo', 'switchTab']);
/** The order of these makes no difference, where they name different tabs. */
const IN_ANY_ORDER = new Set<ActionName>(['closeTab', 'muteTabs', 'pinTabs', 'reloadTabs', 'sleepTabs']);

/** Whether a step says what is to be done. A question, and words left for a page to make sense of, are still only words. */
export const isDefinite = ({ action, input }: Step): boolean =>
  action === 'explore' ? 'read' in input : !isAction(action, 'answer', 'askPage', 'webSearch');

function tellingWords(text: string): string[] {
  const words = wordsOf(text).filter((word) => !isFiller(word) && word !== 'teh');
  return words.length > 0 ? words : wordsOf(text);
}

/** A rewrite says what kind of control it means, and a draft seldom does. */
const withoutKind = (target: unknown): unknown =>
  typeof target === 'string'
    ? Phrase.of(target).without(`${en.sets.control}, links?, thing(y|ie)?`).text || target
    : target;

const saySame = (a: string, b: string): boolean => isLikeWordForWord(tellingWords(a), tellingWords(b));

/** The items of `these` that have no match of their own among `those`. */
function unmatched<Item>(these: Item[], those: Item[], isSame: (a: Item, b: Item) => boolean): Item[] {
  const left = [...those];
  return these.filter((item) => {
    const at = left.findIndex((other) => isSame(item, other));
    return at < 0 || !left.splice(at, 1);
  });
}

const pairOff = <Item>(these: Item[], those: Item[], isSame: (a: Item, b: Item) => boolean): boolean =>
  these.length === those.length && unmatched(these, those, isSame).length === 0;

function isSameFilter(a: TabFilter, b: TabFilter): boolean {
  const rest = ({ which = 'all', window = 'all', olderThanMs, position, count = 1, url }: TabFilter): string =>
    [which === 'it' ? 'current' : which, window, olderThanMs, position, count, url].join();
  return rest(a) === rest(b) && pairOff(namesIn(a), namesIn(b), saySame);
}

/** A rewrite may say that one tab is meant, but not make many of one. */
const isSameSet = (draft: TabQuery, rewrite: TabQuery): boolean =>
  isSameFilter(draft, rewrite) &&
  pairOff(draft.except ?? [], rewrite.except ?? [], isSameFilter) &&
  !(draft.single && !rewrite.single && namesIn(draft).length > 0);

/** A kind of record and the name of a field may be the reader's guesses, so they count only where there is nothing else. */
function isSameSiteGoal(a: SiteGoal, b: SiteGoal): boolean {
  const texts = (['name', 'place', 'except', 'old', 'new', 'about'] as const).every((key) => saySame(a[key], b[key]));
  const flags = (['kind', 'many', 'unsent'] as const).every((key) => a[key] === b[key]);
  const isSameValue = (x: SiteGoal['values'][number], y: typeof x): boolean =>
    saySame(x.value, y.value) && (!x.field || !y.field || saySame(x.field, y.field) || isSynonym(x.field, y.field));
  return (
    texts &&
    flags &&
    (a.kind !== 'act' || saySame(a.verb, b.verb) || isSynonym(a.verb, b.verb)) &&
    ((a.name !== '' && a.kind !== 'create') || saySame(a.noun, b.noun)) &&
    pairOff(a.values, b.values, isSameValue)
  );
}

function isSameInput(a: unknown, b: unknown): boolean {
  if (typeof a === 'string' && typeof b === 'string') return saySame(a, b);
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return (a ?? false) === (b ?? false);
  const [these, those] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...these, ...those }).every((key) => {
    if (key === 'tabs' && these.tabs && those.tabs) return isSameSet(these.tabs as TabQuery, those.tabs as TabQuery);
    if (key === 'target') return isSameInput(withoutKind(these.target), withoutKind(those.target));
    return isSameInput(these[key], those[key]);
  });
}

/** Where a visit leads, as an address without its scheme. */
function placeOf({ input }: Step): string | undefined {
  const [name, ...others] = input.tabs ? namesIn(input.tabs as TabQuery) : [];
  const url = typeof input.url === 'string' ? input.url : name && others.length === 0 && homeOfSite(name);
  const address = url && (URL.canParse(url) && hostOf(url) ? url : `https://${url}`);
  return address ? address.replace(/^https?:\/\/(?:www\.)?|\/$/g, '') + (input.newWindow ? ' window' : '') : undefined;
}

function isSameStep(draft: Step, rewrite: Step): boolean {
  const places = [draft, rewrite].map((step) => (VISITS.has(step.action) ? placeOf(step) : undefined));
  if (places[0] && places[1]) return places[0] === places[1];
  if (draft.action !== rewrite.action) return false;
  return draft.action === 'explore'
    ? isSameSiteGoal(siteGoalSchema.parse(draft.input.read), siteGoalSchema.parse(rewrite.input.read))
    : isSameInput(draft.input, rewrite.input);
}

/** The labels of the steps that only one of two plans has, or has in another place. None where they ask for the same. */
export function goalsChanged(draftPlan: Step[], rewritePlan: Step[], actions: ActionRegistry): string[] {
  const [draft = [], rewrite = []] = [draftPlan, rewritePlan].map((steps) =>
    steps.map(({ action, input }) => {
      const known = actions.get(action);
      if (!known) throw new Error(`A plan names the unknown action ${action}.`);
      // An input gets its defaults, so that leaving one out is the same as giving it.
      return { action, known, input: known.input.parse(input) as Step['input'] };
    }),
  );
  const isNamedTabWork = ({ action, input }: Step): boolean =>
    IN_ANY_ORDER.has(action) && namesIn(input.tabs as TabQuery).length > 0;
  const lost = unmatched(draft, rewrite, isSameStep);
  const added = unmatched(rewrite, draft, (a, b) => isSameStep(b, a));
  const mayBeMoved = lost.length + added.length === 0 && !draft.every(isNamedTabWork);
  const moved = mayBeMoved ? rewrite.filter((step, at) => !draft[at] || !isSameStep(draft[at], step)) : [];
  return [...(added.length > 0 ? added : lost), ...moved].map(({ known, input }) => known.label(input));
}
