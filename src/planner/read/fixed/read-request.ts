import { namesIn, type TabFilter, type TabQuery } from '../../../core/tabs/tab-query';
import { type Clause, type Reading, standingClauses } from './clauses';
import type { Meaning } from './meaning';
import { isInTabs, sitesMentioned } from '../../tabs/names';
import { readClause } from './read-clause';
import type { Scene } from './scene';
import { readSpared, readTabSet } from '../../tabs/tab-set';
import { verbsBehind } from './tab-steps';

export interface Part {
  clause: Clause;
  meaning: Meaning;
}

const objectOf = ({ readings, words }: Clause, { lexicon }: Scene): Clause['words'] =>
  (readings[0]?.rest ?? words).without(lexicon.sentence.negation);

export const sparesTabs = (clause: Clause): boolean =>
  clause.stance === 'prohibition' || (clause.stance === 'order' && clause.readings[0]?.verb === 'keep');

/** The tabs that a clause speaks of without asking for anything: "Reddit is distracting me". */
async function subjectOf(clause: Clause, scene: Scene): Promise<TabQuery | undefined> {
  const { sets, sentence } = scene.lexicon;
  if (clause.words.has(sets.which.duplicates)) return { which: 'duplicates' };
  const words = sparesTabs(clause) ? objectOf(clause, scene) : clause.words.withoutOpening(sentence.remark);
  const query = readTabSet(words.cut(sentence.copula)[0].without(sentence.negation), scene)?.query;
  if (query && (await scene.find(query)).length > 0) return query;
  const sites = sitesMentioned(clause.words, scene);
  return sites.length > 0 ? { match: sites } : undefined;
}

/** Takes what a "keep …" or "don't touch …" names out of the other steps' sets. False where that cannot be done. */
async function spare(clause: Clause, parts: Part[], scene: Scene): Promise<boolean> {
  const words = objectOf(clause, scene);
  const verb = clause.stance === 'prohibition' ? clause.readings[0]?.verb : undefined;
  const steps = parts
    .flatMap(({ meaning }) => (meaning.kind === 'steps' ? meaning.steps : []))
    .filter((step) => step.input.tabs && step.action !== 'switchTab')
    .filter((step) => (verb ? verbsBehind(step).some((other) => other === verb) : step.action !== 'ungroupTabs'));
  const spared: TabFilter[] | undefined = readSpared(words, scene);
  for (const { action, input } of steps) {
    const tabs = input.tabs as TabQuery;
    const isBroad =
      action === 'closeTab' && !(tabs.match ?? tabs.about ?? tabs.group ?? tabs.single) && tabs.which !== 'current';
    // "Mute it but keep it open" spares nothing; "close it, no, leave it" is a change of mind.
    const isUnread = !spared || spared.some(({ which }) => which === 'all');
    if (isUnread && (action === 'closeTab' || verb)) return false;
    if (isUnread || spared.some(({ which }) => which === 'others')) continue;
    const isOpen = await Promise.all(spared.map(async (filter) => (await scene.find(filter)).length > 0));
    const filters = [...(tabs.except ?? []), ...spared.filter((_, i) => isBroad || isOpen[i])];
    const except = [...new Map(filters.map((filter) => [JSON.stringify(filter), filter])).values()];
    // In "keep GitHub and close the rest", the rest takes in the tab in front.
    if (except.length > 0) input.tabs = { ...tabs, ...(tabs.which === 'others' && { which: 'all' }), except };
  }
  return true;
}

/** In "keep only GitHub and close the rest", the first half says what to spare and closes nothing by itself. */
function withPlainKeep(clauses: Clause[], { lexicon }: Scene): Clause[] {
  if (!clauses.some(({ words }) => words.has(lexicon.sets.which.others))) return clauses;
  const plain = (reading: Reading): Reading => (reading.verb === 'keepOnly' ? { ...reading, verb: 'keep' } : reading);
  return clauses.map((clause) => ({ ...clause, readings: clause.readings.map(plain) }));
}

/** In "the YouTube tabs, close them", the first half only says what "them" are. */
function isOnlySubject({ stance, words }: Clause, next: Clause | undefined, scene: Scene): boolean {
  const { it, them } = scene.lexicon.sets;
  const query = stance === 'unknown' && next?.words.has(`${it}, ${them}`) && readTabSet(words, scene)?.query;
  const names = query ? namesIn(query) : [];
  return names.length > 0 && names.every((name) => isInTabs(name, scene));
}

/** What each clause of a request comes to, as far as code can tell. Undefined where the user took it back. */
export async function readRequest(clauses: Clause[], scene: Scene, canSearchWeb: boolean): Promise<Part[] | undefined> {
  const standing = withPlainKeep(standingClauses(clauses), scene);
  const parts: Part[] = [];
  let earlier: TabQuery | undefined;
  for (const [i, clause] of standing.entries()) {
    const meaning: Meaning = isOnlySubject(clause, standing[i + 1], scene)
      ? { kind: 'aside' }
      : await readClause(clause, { scene, earlier, canSearchWeb });
    const last = parts.at(-1)?.meaning;
    const goesFirst = clause.goesFirst && meaning.kind === 'steps' && last?.kind === 'steps';
    if (goesFirst) last.steps.unshift(...meaning.steps);
    parts.push({ clause, meaning: goesFirst ? { kind: 'aside' } : meaning });
    if (meaning.kind === 'steps')
      earlier = meaning.tabs ?? (meaning.steps[0]?.input.url ? { which: 'mentioned' } : undefined);
    else earlier = meaning.kind === 'aside' && i < standing.length - 1 ? await subjectOf(clause, scene) : undefined;
  }
  for (const clause of standing.filter(sparesTabs)) if (!(await spare(clause, parts, scene))) return undefined;
  return parts.length > 0 ? parts : undefined;
}
