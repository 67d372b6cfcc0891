import { step } from '../../../core/actions/step';
import type { TabQuery } from '../../../core/tabs/tab-query';
import { parseCommand } from '../../commands/parse';
import { unquote } from '../../words/quotes';
import { homeOfSite } from '../../lexicons/known-sites';
import { inGroupNamed } from '../../tabs/match';
import { OF_ANYTHING } from './about-tabs';
import type { Clause, Reading } from './clauses';
import { en } from '../../lexicons/en';
import type { FixedCommand, PageVerb, Verb } from '../../lexicons/lexicon';
import { doing, type Meaning } from './meaning';
import { isInFront, sitesMentioned, speaksOfTabs } from '../../tabs/names';
import { readFixedCommand, translatePageStep } from './page-clause';
import type { Scene } from './scene';
import { readTabClause } from './tab-clause';
import { type SetVerb, TAB_STEPS } from './tab-steps';
import { readOpening, readSearch, readSiteSearch } from './web-clause';

const PAGE_VERBS: Verb[] = ['click', 'type', 'select', 'check', 'uncheck'];

export interface Surroundings {
  scene: Scene;
  /** The tabs that the clause before spoke of. */
  earlier?: TabQuery;
  canSearchWeb: boolean;
}

async function readVerb({ verb, rest }: Reading, clause: Clause, around: Surroundings): Promise<Meaning | undefined> {
  const { scene, earlier, canSearchWeb } = around;
  const { lexicon } = scene;
  const { sets } = lexicon;
  const saysTab = rest.has(`${sets.tab}, ${sets.tabs}`);
  switch (verb) {
    case 'page':
      return undefined;
    case 'check':
      if (lexicon !== en) break;
      // "Check Facebook" ticks a box only on a page that has one.
      return homeOfSite(rest.text) && (await scene.shareOnPage(rest.text)) < 1
        ? readVerb({ verb: 'show', rest, opens: true }, clause, around)
        : undefined;
    case 'keep':
      return { kind: 'aside' };
    case 'chat':
      return { kind: 'question' };
    case 'search':
      return (
        readSearch(rest, clause.words, canSearchWeb, scene) ??
        readSiteSearch(rest, scene) ??
        (saysTab ? readTabClause('show', rest, earlier, scene) : undefined)
      );
    case 'restore': {
      const name = unquote(rest.trimmed(`${sets.filler}, ${sets.tabs}, saved( as)?, set, session`).text);
      return name && rest.has(`${sets.tabs}, saved, session`) ? doing(step('restoreTabs', { name })) : undefined;
    }
    case 'list':
      return saysTab || clause.words.has(sets.open) ? readTabClause(verb, rest, earlier, scene) : undefined;
    case 'show':
    case 'switch': {
      // "Show everything" is for the page, unless it is everything that is open.
      if (!saysTab && !rest.has(sets.open) && rest.without(sets.filler, sets.all).isEmpty) return undefined;
      const opening = readOpening(rest, scene);
      const isList = opening?.kind === 'steps' && opening.steps.length > 1;
      const wantsNew =
        isList ||
        /\S\.\S|^(?:a new|another) /i.test(rest.text) ||
        clause.words.has(`new tab, ${lexicon.verbs['new tab']}`);
      return (wantsNew ? opening : undefined) ?? (await readTabClause(verb, rest, earlier, scene)) ?? opening;
    }
  }
  if (verb in TAB_STEPS) return readTabClause(verb as SetVerb, rest, earlier, scene);
  if (!PAGE_VERBS.includes(verb)) return readFixedCommand(verb as FixedCommand, rest, lexicon);
  return lexicon === en ? undefined : translatePageStep(verb as PageVerb, rest, lexicon);
}

/** The grammar's steps, unless they name tabs that are not there: then the words may be about the page. */
async function readAsCommand(clause: Clause, { scene, earlier }: Surroundings): Promise<Meaning | undefined> {
  const { sets } = scene.lexicon;
  if (earlier && clause.words.has(`${sets.it}, ${sets.them}, ${sets.which.others}`)) return undefined;
  const steps = parseCommand(clause.words.text, scene.arrangement.tabs, scene.afterList);
  const tabs = steps?.[0]?.input.tabs as TabQuery | undefined;
  return steps && !(tabs?.match && (await scene.find(tabs)).length === 0) ? doing(...steps) : undefined;
}

/** "Add this tab to Work" has no word for a group, but names one that is there. */
async function readJoining({ words }: Clause, { scene, earlier }: Surroundings): Promise<Meaning | undefined> {
  const { details, sets } = scene.lexicon;
  const place = words.places(details.into).at(-1);
  const name = place && words.slice(place[1]).without(sets.article).text;
  if (!name || !words.startsWith(details.putting)) return undefined;
  if (inGroupNamed(name, scene.arrangement.tabs, scene.arrangement).length === 0) return undefined;
  const rest = words.withoutOpening(details.putting);
  return speaksOfTabs(rest.slice(0, place[0]), scene) ? readTabClause('group', rest, earlier, scene) : undefined;
}

async function readOrder(clause: Clause, around: Surroundings): Promise<Meaning> {
  const { sets, sentence } = around.scene.lexicon;
  const command = await readAsCommand(clause, around);
  if (command) return command;
  const joining = await readJoining(clause, around);
  if (joining) return joining;
  for (const [i, reading] of clause.readings.entries()) {
    // "Kill the sound of …" must not come to mean "kill", whatever it names.
    if (i > 0 && (reading.verb === 'close' || reading.verb === 'remove' || reading.verb === 'keep')) continue;
    const meaning = await readVerb(reading, clause, around);
    if (meaning) return meaning;
  }
  if (clause.words.startsWith(sentence.question)) return { kind: 'question' };
  if (!clause.readings[0]) throw new Error('A clause with no verb was read as an order.');
  const { verb, rest } = clause.readings[0];
  // "Bye" and "I'm done shopping" close nothing.
  if (verb === 'close' && rest.without(sets.filler).isEmpty)
    return { kind: clause.words.startsWith(sentence.remark) ? 'aside' : 'unknown' };
  const isPageVerb = verb === 'page' || verb === 'show' || verb === 'switch' || PAGE_VERBS.includes(verb);
  // "Mute YouTube for a while" is no work for this page, unless this page is YouTube.
  const isOfOtherSite =
    !OF_ANYTHING.some((each) => each === verb) &&
    !clause.words.has(sets.control) &&
    sitesMentioned(clause.words, around.scene).some((site) => homeOfSite(site) && !isInFront(site, around.scene));
  return { kind: !isPageVerb && (isOfOtherSite || clause.words.has(`${sets.tab}, ${sets.tabs}`)) ? 'unknown' : 'page' };
}

export async function readClause(clause: Clause, around: Surroundings): Promise<Meaning> {
  switch (clause.stance) {
    case 'order':
      return readOrder(clause, around);
    case 'unknown':
      return (await readAsCommand(clause, around)) ?? { kind: 'unknown' };
    case 'unsure': {
      const meaning = clause.readings[0]?.opens ? await readOrder(clause, around) : undefined;
      const isOneStep = meaning?.kind === 'steps' && meaning.steps.length === 1;
      return isOneStep ? { kind: 'choice', options: meaning.steps } : { kind: 'question' };
    }
    case 'question':
      return { kind: 'question' };
    case 'condition':
      return { kind: 'conditional' };
    default:
      return { kind: 'aside' };
  }
}
