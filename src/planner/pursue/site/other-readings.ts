import { onlyReads, type SiteGoal, siteGoal, type Value } from '../../../core/pages/site-goal';
import { truncate } from '../../../lib/text';
import { ADDS, TAKES_OFF } from '../../lexicons/synonyms';
import { isButton } from '../../page/controls';
import { kindOfPage } from '../../page/glance';
import { NAMING } from '../../page/names';
import { labelOf } from '../../page/regions';
import { holdsTerms, mainRowsOf, nameOfRow, titleInTable } from '../../page/rows';
import { signpostsOf } from '../../page/signposts';
import { isTableRow } from '../../page/tables';
import { nearestSpan } from '../../read/model/copied';
import { telling } from '../../read/model/record-phrase';
import { askToGoOn } from '../../widgets/which';
import { isNegated } from '../../words/literals';
import { Phrase } from '../../words/phrase';
import { maskQuotes } from '../../words/quotes';
import { holdsPhrase, termsOf } from '../../words/terms';
import { showsTitle } from './find-record';
import { backToList, pagesOfList } from './lists';
import { namesKind, type Pursuit } from './pursuit';
import { goToList, goToRecord } from './reach';
import { isLinked } from './recut';
import { text } from './text';

/** One word in common is chance. */
const TERMS_THAT_TELL = 2;
const SHARE_OF_A_TITLE = 0.4;
const LONGEST_TITLE = 120;
/** How like the whole request a title must be, and how far ahead of the next. */
const BY_MEANING = { likeness: 0.55, lead: 0.15 };

/** A title of the list, and the request's words for it. */
interface Told {
  title: string;
  span: string;
  share: number;
}

const titlesInSight = ({ page, goal }: Pursuit): string[] =>
  mainRowsOf(page, goal.noun)
    .flatMap((row) => (isTableRow(row) ? titleInTable(row) : nameOfRow(row))?.text.replace(/\s+/g, ' ') ?? [])
    .filter((title) => title.length <= LONGEST_TITLE);

/** A title that is a sentence may be told with none of its words. A name or a number may not. */
async function toldByMeaning(pursuit: Pursuit, titles: string[]): Promise<Told[]> {
  const { name } = pursuit.goal;
  if (/[\p{Lu}\d]/u.test(name)) return [];
  const sentences = titles.filter((title) => termsOf(title).length > TERMS_THAT_TELL);
  const likeness = await pursuit.likeness(maskQuotes(pursuit.exploration.goal), sentences);
  const told = sentences.map((title) => ({ title, span: name, share: likeness(title) }));
  const [best, next] = told.sort((a, b) => b.share - a.share);
  const isClear = best && best.share >= BY_MEANING.likeness && best.share - (next?.share ?? 0) >= BY_MEANING.lead;
  return isClear ? [best] : [];
}

function toldInSight(pursuit: Pursuit, sought: string): Told[] {
  const { goal, exploration } = pursuit;
  const words = maskQuotes(exploration.goal);
  return titlesInSight(pursuit)
    .map((title) => ({ title, ...nearestSpan(title, words) }))
    .filter(({ span, share }) => {
      const own = termsOf(span).filter((term) => !termsOf(`${sought} ${goal.verb}`).includes(term));
      return own.length >= TERMS_THAT_TELL && share >= SHARE_OF_A_TITLE;
    });
}

/** Of the titles that share words of the request, the one that is told best. A tie leaves none. */
const withoutRivals = (all: Told[]): Told[] =>
  all.filter((told) =>
    all.every(
      (other) =>
        other === told ||
        other.share < told.share ||
        !termsOf(other.span).some((term) => termsOf(told.span).includes(term)),
    ),
  );

/** Where a record's words were read as a value, the value was read as its field. */
function valuesBeside(pursuit: Pursuit, told: Told[]): Value[] {
  const isTitle = (words: string): boolean => told.some(({ title }) => holdsTerms(title, words));
  const values = pursuit.goal.values.flatMap((given) =>
    !isTitle(given.value) ? given : pursuit.said(given.field) ? { field: '', value: given.field } : [],
  );
  return [...new Map(values.map((given) => [given.value, given])).values()];
}

/**
 * The reader may have taken the wrong words for the record. The list knows better: these are the goals for each of its
 * titles that the request tells in other words. A name that is a project's says whose list that is.
 */
export async function forTitlesTold(pursuit: Pursuit): Promise<SiteGoal[]> {
  const { exploration, goal } = pursuit;
  if (goal.kind === 'create' || goal.kind === 'search' || goal.many || goal.isHere) return [];
  const isPlace = pursuit.said(`${goal.name} ${goal.noun}`) && isLinked(exploration.page, goal.name);
  if (isPlace && (await goToRecord(pursuit, { name: goal.name, noun: '' }, 0))) exploration.enterScope();
  if (isPlace || kindOfPage(exploration.page) !== 'list') await goToList(pursuit);
  const list = exploration.page.index.url;
  const all = new Map<string, Told>();
  const titles = new Set<string>();
  for await (const _ of pagesOfList(pursuit)) {
    for (const title of titlesInSight(pursuit)) titles.add(title);
    for (const told of toldInSight(pursuit, goal.name)) all.set(told.title, told);
  }
  const told = all.size > 0 ? withoutRivals([...all.values()]) : await toldByMeaning(pursuit, [...titles]);
  const values = valuesBeside(pursuit, told);
  const saysSeveral = Phrase.of(exploration.goal).has('both, all, these, those, them');
  const [first, second] = told;
  if (!first || (second && (!saysSeveral || onlyReads(goal)))) return [];
  if (goal.kind === 'change' && values.length === 0) return [];
  const names = told.map(({ title }) => `“${truncate(title, 80)}”`).join(', ');
  if (onlyReads(goal)) exploration.guess(first.title, first.span);
  else await askToGoOn(exploration, text.otherRecord({ names }));
  await backToList(pursuit, list);
  return told.map(({ title }) => ({ ...goal, name: title, values }));
}

/** "The history of the travel policy" is no record, but a part of one. */
export function asPartOfRecord({ goal }: Pursuit): SiteGoal | undefined {
  const [part, record] = Phrase.of(goal.name).cut('(of|for) (the|our|my)');
  if (!record || (goal.kind !== 'go' && goal.kind !== 'search') || !/^\p{Ll}/u.test(part.text)) return undefined;
  return { ...goal, kind: 'go', place: telling(record.text), name: '', noun: part.text };
}

/** "Add the group staff to Ada and Bo" joins two things, and the site may keep that on the other one's form. */
export function theOtherWayRound({ goal, exploration }: Pursuit): SiteGoal | undefined {
  const { kind, verb, name, noun, values } = goal;
  const [first] = values;
  const isJoining = ADDS.test(verb) || TAKES_OFF.test(verb);
  if (kind !== 'change' || !isJoining || !name || goal.many || !first) return undefined;
  if (values.some(({ field, implied }) => implied || field !== first.field)) return undefined;
  if (exploration.goal.indexOf(name) > exploration.goal.indexOf(first.value) || !/^\p{L}/u.test(first.value))
    return undefined;
  const names = values.map(({ value }) => value).join(', ');
  return { ...goal, name: names, noun: first.field, values: [{ field: noun, value: name }] };
}

/**
 * A closing "…, publish it" may only repeat the order before it, so the reader drops it. It is a deed of its own where
 * the record that was just written offers a button of that very name, which has not been pressed.
 */
export function furtherDeed({ goal, page, exploration }: Pursuit): SiteGoal | undefined {
  const words = maskQuotes(exploration.goal);
  // A draft is not yet what was to be published.
  const isToGoLive =
    exploration.remarks.includes(text.savedAsDraft()) && /\bpublish\b|\blive\b/i.test(words) && !isNegated(words);
  const verb = isToGoLive ? 'publish' : /[.,;] (\p{L}+) it[.!]?$/u.exec(words)?.[1];
  const isUnread = verb && !goal.many && (isToGoLive || goal.unread.some((run) => holdsTerms(run, verb)));
  if (!isUnread || holdsTerms(exploration.taken.join(' '), verb)) return undefined;
  const title = goal.values.find(({ field }) => NAMING.test(field))?.value ?? goal.name;
  const isOffered = page.parts.some((part) => isButton(part) && labelOf(part).toLowerCase() === verb.toLowerCase());
  return isOffered && title && showsTitle(page, title)
    ? siteGoal({ kind: 'act', verb: verb.toLowerCase(), noun: goal.noun, isHere: true })
    : undefined;
}

/** "Give this project a 'blocked' label", said of a list, asks for one more of a kind that the site has a section for. */
export function asNewRecord({ goal, page, exploration }: Pursuit): SiteGoal | undefined {
  const isAdded = goal.kind === 'edit' && !goal.name && !goal.isHere && !goal.old && goal.new !== '';
  if (isAdded && kindOfPage(page) === 'list' && goal.about && holdsPhrase(exploration.goal, `new ${goal.about}`))
    return siteGoal({ kind: 'create', verb: 'create', noun: goal.about, values: [{ field: 'name', value: goal.new }] });
  if (goal.kind !== 'change' || goal.name || !/^(?:add|create|make)$/.test(goal.verb)) return undefined;
  const sections = [...signpostsOf(page).values()].map(({ name }) => name);
  const named = goal.values.find(
    ({ field }) => field && holdsTerms(exploration.goal, field) && sections.some((name) => namesKind(name, field)),
  );
  if (!named || kindOfPage(page) !== 'list') return undefined;
  const values = goal.values.map((given) => (given === named ? { ...given, field: 'name' } : given));
  return { ...goal, kind: 'create', noun: named.field, isHere: false, values };
}

/** A record has one name. Several are so many new records, or old ones that are added to something. */
export function forEachName({ goal, exploration }: Pursuit): SiteGoal[] {
  const field = goal.values.find((given) => NAMING.test(given.field))?.field;
  const names = goal.kind === 'create' ? goal.values.filter((given) => given.field === field) : [];
  const values = goal.values.filter((given) => !names.includes(given));
  const [joined] = values;
  const lead = joined ? (exploration.goal.split(joined.value)[0] ?? '') : '';
  const isJoining = /^(?:please )?(?:add|put)\b(?!.*\b(?:new|assigned)\b).* (?:to|into) (?:the )?(?:\p{L}+ )?$/iu.test(
    lead,
  );
  // Words that say nothing are no name, and a reader that gave one has not read a series.
  if (names.length < 2 || names.some(({ value }) => termsOf(value).length === 0)) return [];
  return names.map((name) =>
    isJoining
      ? { ...goal, kind: 'change', verb: 'add', name: name.value, values }
      : { ...goal, values: [name, ...values] },
  );
}
