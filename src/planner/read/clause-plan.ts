import { UserError } from '../../core/errors';
import type { Step } from '../../core/step';
import type { TabQuery } from '../../core/tab-query';
import type { Clause } from './fixed/clauses';
import { doing, type Meaning } from './fixed/meaning';
import { sitesMentioned } from '../tabs/names';
import type { Scene } from './fixed/scene';
import { readTabSet } from '../tabs/tab-set';
import { askForPlan, type PlannedStep } from './ask-model';
import { hasVerbFor, isCopied, leaveFor, onlyLooks } from './check';
import { type RankedOffer, rankOffers } from './offers';
import type { Planning } from './planning';
import { shortlist } from './shortlist';
import { text } from './text';

/** A clause comes here because code could not read its verb or its tabs, so these are always put to the user. */
const TAKE_AWAY = ['closeTab', 'deleteTabSet', 'forget'];

/** The tabs that the words name, if they name any. Code reads a set better than a small model does. */
function tabsNamedIn({ words }: Clause, scene: Scene): TabQuery | undefined {
  const { sets } = scene.lexicon;
  const sites = sitesMentioned(words, scene);
  if (sites.length === 0 || words.has(`${sets.except}, ${sets.which.others}`)) return undefined;
  const object = words.cut(sets.article)[1];
  const read = object && readTabSet(object, scene)?.query;
  return read?.match?.every((name) => sites.includes(name.toLowerCase())) ? read : undefined;
}

function withTabsNamed(planned: PlannedStep, tabs: TabQuery | undefined): PlannedStep {
  const { step } = planned;
  return tabs && step.input.tabs ? { ...planned, step: { ...step, input: { ...step.input, tabs } } } : planned;
}

/** A step that is wider than the sites the user named is not what they meant. */
function keepsToSites({ step }: PlannedStep, clause: Clause, scene: Scene): boolean {
  const tabs = step.input.tabs as TabQuery | undefined;
  return (
    !tabs ||
    Boolean(tabs.match ?? tabs.about ?? tabs.group ?? tabs.except) ||
    sitesMentioned(clause.words, scene).length === 0
  );
}

/** The model's step, and the likeliest other thing to do with the same tabs. */
function optionsFor({ step }: PlannedStep): Step[] {
  const tabs = step.input.tabs as TabQuery | undefined;
  const mayMeanClose = (tabs?.match ?? tabs?.about) && !tabs?.except && step.action !== 'closeTab';
  return mayMeanClose ? [step, { action: 'closeTab', input: { tabs } }] : [step];
}

/** Two witnesses make a step sure: the model, and either the user's own verb or the encoder. */
function judge(planned: PlannedStep, clause: Clause, words: string, ranked: RankedOffer[]): Meaning {
  const { step, offer } = planned;
  const leave = leaveFor([planned], [clause], words);
  if (leave === 'refuse' || offer.name === 'answer') return { kind: 'question' };
  if (onlyLooks(planned)) return doing(step);
  const hasVerb = hasVerbFor(step, clause);
  const isNearest = ranked.some((entry, place) => entry.offer === offer && (place === 0 || entry.isHinted));
  const isBacked = hasVerb ? clause.readings[0]!.opens : isNearest;
  const takesAway = TAKE_AWAY.includes(offer.name);
  if (leave === 'run')
    return (isBacked && !takesAway) || offer.name === 'explore'
      ? doing(step)
      : { kind: 'choice', options: optionsFor(planned) };
  // A remark is mostly just a remark.
  return isBacked && (hasVerb || !takesAway) ? { kind: 'choice', options: [step] } : { kind: 'question' };
}

/** Has a small model plan one clause that code could not read. One at a time, so that it cannot drop any. */
export async function planClause(clause: Clause, words: string, planning: Planning): Promise<Meaning> {
  const { scene, context, request } = planning;
  const ranked = shortlist(await rankOffers(words, planning.offers, context), [clause], scene);
  const background = await planning.background();
  const { planned } = await askForPlan({ request: words, ranked, background, size: 'small' }, scene, context);
  const usersWords = [request, ...background.turns.map(({ prompt }) => prompt), ...background.memories].join('\n');
  // A small model pads its plan with steps from the examples.
  const first = planned
    .map((step) => withTabsNamed(step, tabsNamedIn(clause, scene)))
    .find((step) => isCopied(step, usersWords, scene.lexicon) && keepsToSites(step, clause, scene));
  if (first) return judge(first, clause, words, ranked);
  if (planned.length === 0 || clause.stance === 'remark' || clause.stance === 'question') return { kind: 'question' };
  throw new UserError(text.notUnderstood(), 'not-understood');
}
