import pluralize from 'pluralize';
import type { SiteGoal, Value } from '../../../core/pages/site-goal';
import { wordsOf } from '../../../lib/words';
import { isSameKind, TAKES_OFF } from '../../lexicons/synonyms';
import { formsOf } from '../../page/forms';
import { nameOf } from '../../page/names';
import { fitOf, holdsTerms, sightingsOf } from '../../page/rows';
import { kindOfPage } from '../../page/glance';
import { addressOf, headingsOf, IS_THE_USER, isInSiteMenu, userOf } from '../../page/regions';
import { destroysUnasked } from '../../page/records';
import { isHeaderRow, isTableRow } from '../../page/tables';
import { lineage, type Page, type Part, shownParts } from '../../page/tree';
import { signpostsOf } from '../../page/signposts';
import { QUANTIFIER, telling } from '../../read/model/record-phrase';
import { patternFor } from '../../words/literals';
import { Phrase } from '../../words/phrase';
import { maskQuotes } from '../../words/quotes';
import { holdsPhrase } from '../../words/terms';
import type { Exploration } from '../../widgets/exploration';
import { namesKind } from './pursuit';
import {
  withCopyAsDeed,
  withKeptAsHidden,
  withKindAsField,
  withListAsDeed,
  withoutCount,
  withoutDeedAsValue,
  withoutOwnNameAsValue,
  withoutUnsaidDelete,
  withoutVerbAsValue,
  withoutWhose,
  withPlaceAsValue,
  withTrashAsDeed,
  withUnassignAsChange,
  withUndoingKept,
  withVisitAsDeed,
} from './reword';

const PLURAL_ENDING = 'es'.length;

export const isLinked = (page: Page, name: string, noun = ''): boolean =>
  name !== '' && sightingsOf(page, name, noun).some(({ link, fit }) => link && fit === 'same');

/**
 * A reader may drop the project that a request names, or take a passage for its page. Where the record is not in sight,
 * a link that the user named in so many words is the place.
 */
function withLinkedPlace({ page, goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const { kind, name, noun, place, values } = goal;
  const isInSight = name !== '' && sightingsOf(page, name, noun).some(({ link, row }) => link ?? isTableRow(row));
  const isOfThisList = goal.many && kindOfPage(page) === 'list';
  if (isInSight || isOfThisList || goal.isHere || (place && isLinked(page, place))) return goal;
  const given = [
    goal.new,
    goal.old,
    ...values.map(({ field, value }) => `${field} ${value}`),
    kind === 'search' ? name : '',
  ].join(' ');
  const [own, where] = Phrase.of(name).cut('in, inside, (on|under|from) (the|my|our)');
  const endsName = (title: string): boolean => where !== undefined && holdsPhrase(where.text, title);
  const isPlace = (title: string): boolean =>
    title.length > 3 &&
    holdsPhrase(words, title) &&
    !holdsTerms(given, title) &&
    (!namesKind(title, noun) || (kind === 'create' && fitOf(title, noun) === 'same' && !/s$/.test(title))) &&
    !holdsTerms(page.index.title, title) &&
    (endsName(title) || !holdsTerms(`${goal.verb} ${kind === 'edit' || kind === 'go' ? '' : name}`, title));
  const links = shownParts(page).filter(
    (part) => addressOf(part, page) && !isInSiteMenu(part) && !lineage(part).some(isHeaderRow),
  );
  const titleOf = ({ text }: Part): string => text.replace(/^.*\//s, '');
  // A link that many rows have, such as Change, is a deed and no place.
  const isOnlyOne = (title: string): boolean =>
    new Set(links.filter((link) => titleOf(link) === title).map((link) => addressOf(link, page))).size === 1;
  const [linked] = links
    .map(titleOf)
    .filter((title) => isPlace(title) && isOnlyOne(title))
    .sort((a, b) => b.length - a.length);
  if (!linked) return goal;
  if (endsName(linked)) return { ...goal, place: linked, name: telling(own.text, noun) };
  // "The settings of Kestrel" is a section of Kestrel's.
  if (kind === 'go' && name) {
    const section = telling(name.replace(patternFor(linked), ''), noun);
    return section && section !== name ? { ...goal, place: linked, name: '', noun: section } : goal;
  }
  const isNoun = kind === 'create' && holdsTerms(noun, linked);
  return { ...goal, place: linked, noun: isNoun ? '' : noun, about: holdsTerms(goal.about, linked) ? '' : goal.about };
}

/** "The Kestrel ticket about damp" is a project, a kind and a description, however the reader cut it up. */
function withProjectApart({ page, goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const [, place = '', noun = '', told = ''] =
    /\b(?:the|that) ([\p{L}-]+) (\p{Ll}+) (?:about|on|where) ([^,.;?]+)/u.exec(maskQuotes(words)) ?? [];
  const isMiscut = told !== '' && goal.kind !== 'create' && !goal.many && !holdsTerms(told, goal.name);
  return isMiscut && isLinked(page, place) ? { ...goal, place, noun, name: telling(told) } : goal;
}

/** The reader's word for the kind may be its own. One that the user wrote, and that the site has a section for, is better. */
function withSitesNoun({ page, goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const sections = [...signpostsOf(page).values()].map(({ name }) => name).filter((name) => /^\p{L}+s$/u.test(name));
  if (goal.noun && sections.some((name) => namesKind(name, goal.noun))) return goal;
  // What is to be destroyed stays what the user called it: the comment on an issue is not the issue.
  const isPart = /^[a-z]+$/.test(goal.noun) && Phrase.of(words).has(`${goal.noun} (on|in|under|from|of)`);
  if (isPart && destroysUnasked(goal.verb, [])) return goal;
  // By their stems, "set" would be Settings.
  const isSection = (word: string): boolean =>
    sections.some((name) => namesKind(name, word) && name.length - word.length <= PLURAL_ENDING);
  const [, name, last = ''] = /^(.+) (\p{Ll}+)$/u.exec(goal.name) ?? [];
  if (name && isSection(last)) return { ...goal, name, noun: last };
  const said = holdsTerms(words, goal.noun) ? undefined : goal.unread.flatMap(wordsOf).find(isSection);
  return said ? { ...goal, noun: said } : goal;
}

/** "Set the zoom to 140" names a field of this page where a record would be. */
function withFieldAsName({ page, goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const [only, ...others] = goal.values;
  if (goal.kind !== 'change' || !goal.name || !only || others.length > 0) return goal;
  const isField = formsOf(page).some(({ fields }) =>
    fields.some((field) => fitOf(nameOf(field), goal.name) === 'same'),
  );
  const namesField = holdsTerms(only.field, goal.name) || (isField && !holdsTerms(words, only.field));
  return namesField ? { ...goal, name: '', values: [{ ...only, field: goal.name }] } : goal;
}

/** In "a seat for the spring gala", the record is the gala, and the rest is what is asked about it. */
function withFactApart({ page }: Exploration, goal: SiteGoal): SiteGoal {
  const [, fact = '', name] = /^(\p{Ll}.*?) (?:for|at|about) (?:the |our )?(\S+ .+)$/u.exec(goal.name) ?? [];
  const isOneName = !name || goal.kind !== 'ask' || sightingsOf(page, goal.name, goal.noun).length > 0;
  return isOneName
    ? goal
    : { ...goal, name, about: holdsTerms(fact, goal.about) ? goal.about : `${fact} ${goal.about}` };
}

/** A change to "Ada's notes" is one to her record, on a site that keeps no list of notes. */
function withOwnPart({ page, goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const [, owned] = goal.many && goal.name ? (/^['’]s (\p{Ll}+)/u.exec(words.split(goal.name)[1] ?? '') ?? []) : [];
  const isSection = (name: string): boolean =>
    owned !== undefined && (namesKind(name, owned) || isSameKind(owned, name));
  const sections = [...headingsOf(page).slice(0, 1), ...[...signpostsOf(page).values()].map(({ name }) => name)];
  const isOwnPart =
    owned &&
    !QUANTIFIER.test(words) &&
    goal.kind === 'change' &&
    !TAKES_OFF.test(goal.verb) &&
    !sections.some(isSection);
  return isOwnPart ? { ...goal, many: false, noun: '', unread: [...goal.unread, owned] } : goal;
}

/** In "the gate job for Mill Lane", no row says what kind it is. */
function withoutKindInName({ page }: Exploration, goal: SiteGoal): SiteGoal {
  const [before, after] = /^[a-z]+$/.test(goal.noun)
    ? Phrase.of(goal.name).cut(`${goal.noun} (for|at|in|from|on)`)
    : [];
  const isInside = before?.text && after && sightingsOf(page, goal.name, goal.noun).length === 0;
  return isInside ? { ...goal, name: `${before.text} ${after.text}` } : goal;
}

/** In "the travel checklist", what the reader took for a part of a text and a kind is the text's name. */
function withPartAsName({ goal: words, page }: Exploration, goal: SiteGoal): SiteGoal {
  const { kind, name, about, noun, isHere } = goal;
  const isName = kind === 'edit' && !name && !isHere && about && noun && holdsPhrase(words, `${about} ${noun}`);
  const isOfThisPage = holdsTerms(headingsOf(page).join(' '), about) || holdsTerms(page.parts[0]?.text ?? '', goal.old);
  return isName && !isOfThisPage ? { ...goal, name: `${about} ${noun}`, about: '' } : goal;
}

/** What is to be brought back is listed only where it was put away. */
function withWhereItWent({ page }: Exploration, goal: SiteGoal): SiteGoal {
  const away = /^(?:restore|recover|undelete)$/.test(goal.verb)
    ? /^(?:trash|(?:recycle )?bin|deleted\b.*)$/i
    : goal.verb === 'unarchive' && /^archive(?:s?|d\b.*)$/i;
  const section = away && [...signpostsOf(page).values()].find(({ name, address }) => address && away.test(name));
  return section && goal.name && sightingsOf(page, goal.name, goal.noun).length === 0
    ? { ...goal, noun: section.name }
    : goal;
}

/** "The Kestrel reports" and "Kestrel's Phase two" are no names for Kestrel, but for something in it. */
function withNameAsPlace({ page, goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const { kind, name, noun, place, unread } = goal;
  if (!name || place || goal.many) return goal;
  const isSection = kind === 'go' && holdsPhrase(words, `${name} ${pluralize(noun)}`) && isLinked(page, name);
  if (isSection && !headingsOf(page).some((heading) => namesKind(heading, noun)) && !holdsTerms(name, noun))
    return { ...goal, place: name, name: '', noun: pluralize(noun) };
  const owned = unread.find((run) => /^\p{Lu}/u.test(run) && holdsPhrase(words, `${name}'s ${run}`));
  const [, own, kindOfIt] = /^(.+) (\p{Ll}+)$/u.exec(telling(owned ?? '')) ?? [];
  return own && kindOfIt && kind !== 'ask'
    ? { ...goal, place: name, name: own, noun: kindOfIt, unread: unread.filter((run) => run !== owned) }
    : goal;
}

/** In "the 2022 minutes from Documents", the place is the list, and the noun says which of its rows. */
function withSectionAsKind({ page }: Exploration, goal: SiteGoal): SiteGoal {
  const { kind, name, noun, place } = goal;
  const sections = [...signpostsOf(page).values()].map((each) => each.name);
  const isList = /s$/.test(place) && sections.some((each) => fitOf(each, place) === 'same');
  return isList && goal.many && kind === 'act' && noun && !sections.some((each) => namesKind(each, noun))
    ? { ...goal, place: '', name: `${name} ${noun}`.trim(), noun: pluralize.singular(place) }
    : goal;
}

/** A record that is known by its number or address may be read as a value. The list has a row of that name. */
function withValueAsName({ page, goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const [first, ...others] = goal.values;
  if (goal.kind !== 'change' || goal.name || goal.isHere || goal.many || !first || others.length === 0) return goal;
  const isRow = sightingsOf(page, first.value, '').some(({ link, namesRow }) => link && namesRow);
  return isRow && !holdsTerms(words, first.field) ? { ...goal, name: first.value, noun: '', values: others } : goal;
}

/** "Assign it to me": a list of people has the user under their own name. */
function withUserNamed({ page }: Exploration, goal: SiteGoal): SiteGoal {
  const isUser = ({ value }: Value): boolean => IS_THE_USER.test(value);
  const user = goal.values.some(isUser) && userOf(page);
  return user
    ? { ...goal, values: goal.values.map((each) => (isUser(each) ? { field: each.field, value: user } : each)) }
    : goal;
}

/** A comment is no record of its own, but something that is done to one. */
function withCommentAsDeed({ page }: Exploration, goal: SiteGoal): SiteGoal {
  const [only, ...others] = goal.values;
  if (
    goal.kind !== 'create' ||
    !(goal.isHere ? /^(?:comment|reply|note)$/ : /^(?:comment|reply)$/).test(goal.noun) ||
    !only ||
    others.length > 0
  )
    return goal;
  if ([...signpostsOf(page).values()].some(({ name }) => namesKind(name, goal.noun))) return goal;
  const run = goal.unread.find((each) => /\b(?:on|to|under) the /i.test(each));
  const [, told = '', noun = ''] = /\b(?:on|to|under) the (.+) (\p{Ll}+)$/iu.exec(run ?? '') ?? [];
  const name = goal.place || told;
  const values = [{ field: 'comment', value: only.value }];
  return {
    ...goal,
    kind: 'act',
    verb: 'comment',
    name,
    noun,
    place: '',
    isHere: !name,
    values,
    unread: goal.unread.filter((each) => each !== run),
  };
}

/** A kind may have two words, of which the reader gave one to the name: "the holiday photo album". */
function withWholeKind({ page }: Exploration, goal: SiteGoal): SiteGoal {
  const sections = [...headingsOf(page), ...[...signpostsOf(page).values()].map((each) => each.name)];
  const isKind = (words: string): boolean =>
    goal.noun !== '' && sections.some((each) => each.includes(' ') && fitOf(each, words) === 'same');
  const [, name, last] = /^(.+) (\p{Ll}+)$/u.exec(goal.name) ?? [];
  if (name && isKind(`${last} ${goal.noun}`)) return { ...goal, name, noun: `${last} ${goal.noun}` };
  const [named, ...others] = goal.kind === 'create' ? goal.values : [];
  const [, first, value] = /^(\p{Ll}+) (.+)$/u.exec(named?.value ?? '') ?? [];
  return named && value && isKind(`${goal.noun} ${first}`)
    ? { ...goal, noun: `${goal.noun} ${first}`, values: [{ ...named, value }, ...others] }
    : goal;
}

/** With no record named, the words that were read as its kind or as a field may be a row's name. */
function withRowAsName({ page }: Exploration, goal: SiteGoal): SiteGoal {
  const [only, ...others] = goal.values;
  if (goal.name || goal.isHere || goal.many || !/^(?:act|change)$/.test(goal.kind)) return goal;
  const isRow = (words: string): boolean =>
    sightingsOf(page, words, '').some(({ link, row, namesRow, fit }) => link && row && namesRow && fit === 'same');
  if (goal.noun.includes(' ') && isRow(goal.noun)) return { ...goal, name: goal.noun, noun: '' };
  return only && !only.implied && others.length === 0 && isRow(only.field)
    ? { ...goal, name: only.field, noun: '', values: [{ field: '', value: only.value }] }
    : goal;
}

type Mend = (exploration: Exploration, goal: SiteGoal) => SiteGoal;

const BEFORE_THE_PLACE: Mend[] = [
  withVisitAsDeed,
  withTrashAsDeed,
  withListAsDeed,
  withCopyAsDeed,
  withCommentAsDeed,
  withoutVerbAsValue,
  withUndoingKept,
  withoutWhose,
  withUnassignAsChange,
  withWholeKind,
  withRowAsName,
  withPlaceAsValue,
  withoutCount,
  withoutDeedAsValue,
  withoutUnsaidDelete,
  withKeptAsHidden,
  withoutOwnNameAsValue,
  withKindAsField,
  withValueAsName,
  withPartAsName,
  withOwnPart,
  withProjectApart,
  withNameAsPlace,
  withSectionAsKind,
  withUserNamed,
  withLinkedPlace,
];
const INSIDE_THE_PLACE: Mend[] = [withoutKindInName, withSitesNoun, withWhereItWent, withFieldAsName, withFactApart];

const applying =
  (mends: Mend[]): Mend =>
  (exploration, goal) =>
    mends.reduce((each, mend) => mend(exploration, each), goal);

/** A reader cuts a request up blind. The page shows which of its words are a place, a kind, a name or a field. */
export const recutOutside = applying(BEFORE_THE_PLACE);
export const recutInside = applying(INSIDE_THE_PLACE);
