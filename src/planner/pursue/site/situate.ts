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
import { signpostsOf, WORDS_FOR_A_SECTION } from '../../page/signposts';
import { telling } from '../../read/model/record-phrase';
import { patternFor } from '../../words/literals';
import { Phrase } from '../../words/phrase';
import { maskQuotes } from '../../words/quotes';
import { holdsPhrase } from '../../words/terms';
import type { Expedition } from '../../widgets/expedition';
import { namesKind, Pursuit } from './pursuit';
import { goToRecord } from './reach';

/** A place is near the start of a site, or one search away. */
const HOPS_TO_A_PLACE = 2;
/** "The catalogue" is the list of products by another word. */
const SAME_LIST = 0.3;
/** "From the database" names no part of a site. */
const THE_SITE = ['system', 'database', 'website'];
const IS_THE_SITE = 0.75;
const PLURAL_ENDING = 'es'.length;

export const isLinked = (page: Page, name: string, noun = ''): boolean =>
  name !== '' && sightingsOf(page, name, noun).some(({ link, fit }) => link && fit === 'same');

/**
 * A reader may drop the project that a request names, or take a passage for its page. Where the record is not in sight,
 * a link that the user named in so many words is the place.
 */
function withLinkedPlace({ page, goal: words }: Expedition, goal: SiteGoal): SiteGoal {
  const { kind, name, noun, place, values } = goal;
  const isInSight = name !== '' && sightingsOf(page, name, noun).some(({ link, row }) => link ?? isTableRow(row));
  const isOfThisList = goal.many && kindOfPage(page) === 'list';
  if (isInSight || isOfThisList || goal.isHere || (place && isLinked(page, place))) return goal;
  const given = [goal.new, goal.old, ...values.map(({ value }) => value), kind === 'search' ? name : ''].join(' ');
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
function withProjectApart({ page, goal: words }: Expedition, goal: SiteGoal): SiteGoal {
  const [, place = '', noun = '', told = ''] =
    /\b(?:the|that) ([\p{L}-]+) (\p{Ll}+) (?:about|on|where) ([^,.;?]+)/u.exec(maskQuotes(words)) ?? [];
  const isMiscut = told !== '' && goal.kind !== 'create' && !goal.many && !holdsTerms(told, goal.name);
  return isMiscut && isLinked(page, place) ? { ...goal, place, noun, name: telling(told) } : goal;
}

/** The reader's word for the kind may be its own. One that the user wrote, and that the site has a section for, is better. */
function withSitesNoun({ page, goal: words }: Expedition, goal: SiteGoal): SiteGoal {
  const sections = [...signpostsOf(page).values()].map(({ name }) => name).filter((name) => /^\p{L}+s$/u.test(name));
  if (goal.noun && sections.some((name) => namesKind(name, goal.noun))) return goal;
  // By their stems, "set" would be Settings.
  const isSection = (word: string): boolean =>
    sections.some((name) => namesKind(name, word) && name.length - word.length <= PLURAL_ENDING);
  const [, name, last = ''] = /^(.+) (\p{Ll}+)$/u.exec(goal.name) ?? [];
  if (name && isSection(last)) return { ...goal, name, noun: last };
  const said = holdsTerms(words, goal.noun) ? undefined : goal.unread.flatMap(wordsOf).find(isSection);
  return said ? { ...goal, noun: said } : goal;
}

export const speaksOf = (page: Page, words: string): boolean =>
  words !== '' && shownParts(page).some(({ tag, text }) => tag === 'p' && holdsPhrase(text, words));

/** Inside a place that is a text, the name is that of a passage. */
export function asPassage({ page }: Expedition, goal: SiteGoal): SiteGoal | undefined {
  const { kind, name, noun, values } = goal;
  const isProse = kindOfPage(page) === 'text' || speaksOf(page, name);
  const isText = kind === 'edit' || (kind === 'change' && values.length === 1 && !goal.many && isProse);
  if (!isText || isLinked(page, name, noun)) return undefined;
  const here = { ...goal, name: '', isHere: true };
  if (kind === 'edit' && goal.old && name && !holdsTerms(page.parts[0]?.text ?? '', goal.old)) return undefined;
  if (kind === 'edit') return { ...here, about: holdsTerms(page.index.title, name) || !name ? goal.about : name };
  return name ? { ...here, values: values.map((only) => ({ ...only, field: name })) } : here;
}

/** "Set the zoom to 140" names a field of this page where a record would be. */
function withFieldAsName({ page, goal: words }: Expedition, goal: SiteGoal): SiteGoal {
  const [only, ...others] = goal.values;
  if (goal.kind !== 'change' || !goal.name || !only || others.length > 0) return goal;
  const isField = formsOf(page).some(({ fields }) =>
    fields.some((field) => fitOf(nameOf(field), goal.name) === 'same'),
  );
  const namesField = holdsTerms(only.field, goal.name) || (isField && !holdsTerms(words, only.field));
  return namesField ? { ...goal, name: '', values: [{ ...only, field: goal.name }] } : goal;
}

/**
 * Goes into the project or folder that a goal names. A place that is no record may be the site or its list by another
 * word, or else it is something that the record is to have, or to lose.
 */
async function insidePlace(trip: Expedition, goal: SiteGoal): Promise<SiteGoal> {
  const { place, kind, name, noun, values } = goal;
  const pursuit = new Pursuit(trip, goal);
  const start = trip.page.index.url;
  const rest = { ...goal, place: '' };
  const asClue = { ...rest, unread: [...goal.unread, place] };
  if (!place || holdsTerms(`${trip.page.index.title} ${WORDS_FOR_A_SECTION}`, place)) return rest;
  const sightings = sightingsOf(trip.page, place, '');
  const isItsSection =
    namesKind(place, noun) &&
    [...signpostsOf(trip.page).values()].some(({ name: each }) => fitOf(each, place) === 'same');
  if ((isItsSection && /s$/.test(place)) || (sightings.length === 0 && (await pursuit.isAbout(place)))) return rest;
  if (sightings.length === 0 && Math.max(...THE_SITE.map(await pursuit.likeness(place, THE_SITE))) >= IS_THE_SITE)
    return rest;
  const isInRow =
    name !== '' &&
    sightingsOf(trip.page, name, noun).some(
      // A feed of news mentions both, and is no list of the project's records.
      ({ row }) => row && holdsTerms(row.text, place) && (isTableRow(row) || !isLinked(trip.page, place)),
    );
  if (isInRow) return goal.many ? { ...rest, name: `${name} ${place}` } : asClue;
  const isLeft = !destroysUnasked(goal.verb, []) || Phrase.of(trip.goal).has('remove, from, off, out of');
  const isTakenOff = isLeft && TAKES_OFF.test(goal.verb) && kind !== 'edit' && values.every(({ implied }) => implied);
  const asState = { ...asClue, values: [{ field: place, value: 'off', implied: true }] };
  if (isTakenOff && !isLinked(trip.page, place))
    return holdsTerms(trip.page.parts[0]?.text ?? '', place) &&
      kind === 'act' &&
      sightings.length === 0 &&
      !formsOf(trip.page)[0]
      ? rest
      : asState;

  if (await goToRecord(pursuit, { name: place, noun: '' }, HOPS_TO_A_PLACE)) {
    trip.enterScope();
    // A category narrows a list, and its form for new records has yet to be told of it.
    return (
      asPassage(trip, rest) ?? {
        ...(kind === 'create' && !trip.scope ? asClue : rest),
        isHere: kind !== 'change' || !name,
      }
    );
  }
  await pursuit.returnTo(start);
  if (!/\p{Lu}/u.test(place) && (await pursuit.likeness(place, [noun]))(noun) >= SAME_LIST)
    return kind === 'create' || kind === 'act' ? asClue : rest;
  if (kind === 'create' || (values.length === 0 && kind === 'change'))
    return { ...rest, values: [...values, { field: '', value: place }] };
  if (kind === 'ask') return rest;
  if (goal.many || kind === 'search' || (kind === 'act' && name)) return { ...rest, name: `${name} ${place}`.trim() };
  throw pursuit.failure(place);
}

/** In "a seat for the spring gala", the record is the gala, and the rest is what is asked about it. */
function withFactApart({ page }: Expedition, goal: SiteGoal): SiteGoal {
  const [, fact = '', name] = /^(\p{Ll}.*?) (?:for|at|about) (?:the |our )?(\S+ .+)$/u.exec(goal.name) ?? [];
  const isOneName = !name || goal.kind !== 'ask' || sightingsOf(page, goal.name, goal.noun).length > 0;
  return isOneName
    ? goal
    : { ...goal, name, about: holdsTerms(fact, goal.about) ? goal.about : `${fact} ${goal.about}` };
}

/** A change to "Ada's notes" is one to her record, on a site that keeps no list of notes. */
function withOwnPart({ page, goal: words }: Expedition, goal: SiteGoal): SiteGoal {
  const [, owned] = goal.many && goal.name ? (/^['’]s (\p{Ll}+)/u.exec(words.split(goal.name)[1] ?? '') ?? []) : [];
  const isSection = (name: string): boolean =>
    owned !== undefined && (namesKind(name, owned) || isSameKind(owned, name));
  const sections = [...headingsOf(page).slice(0, 1), ...[...signpostsOf(page).values()].map(({ name }) => name)];
  const isOwnPart = owned && goal.kind === 'change' && !TAKES_OFF.test(goal.verb) && !sections.some(isSection);
  return isOwnPart ? { ...goal, many: false, noun: '', unread: [...goal.unread, owned] } : goal;
}

/** In "the gate job for Mill Lane", no row says what kind it is. */
function withoutKindInName({ page }: Expedition, goal: SiteGoal): SiteGoal {
  const [before, after] = /^[a-z]+$/.test(goal.noun)
    ? Phrase.of(goal.name).cut(`${goal.noun} (for|at|in|from|on)`)
    : [];
  const isInside = before?.text && after && sightingsOf(page, goal.name, goal.noun).length === 0;
  return isInside ? { ...goal, name: `${before.text} ${after.text}` } : goal;
}

/** In "the travel checklist", what the reader took for a part of a text and a kind is the text's name. */
function withPartAsName({ goal: words, page }: Expedition, goal: SiteGoal): SiteGoal {
  const { kind, name, about, noun, isHere } = goal;
  const isName = kind === 'edit' && !name && !isHere && about && noun && holdsPhrase(words, `${about} ${noun}`);
  const isOfThisPage = holdsTerms(headingsOf(page).join(' '), about) || holdsTerms(page.parts[0]?.text ?? '', goal.old);
  return isName && !isOfThisPage ? { ...goal, name: `${about} ${noun}`, about: '' } : goal;
}

/** To add a record that exists to something is to give it that as a value. */
function withPlaceAsValue(goal: SiteGoal): SiteGoal {
  const { kind, verb, name, place, values } = goal;
  return kind === 'act' && /^(?:add|put)$/.test(verb) && name && place && values.length === 0
    ? { ...goal, kind: 'change', verb: 'add', place: '', values: [{ field: '', value: place }] }
    : goal;
}

/** "Assign it to me": a list of people has the user under their own name. */
function withUserNamed({ page }: Expedition, goal: SiteGoal): SiteGoal {
  const isUser = ({ value }: Value): boolean => IS_THE_USER.test(value);
  const user = goal.values.some(isUser) && userOf(page);
  return user
    ? { ...goal, values: goal.values.map((each) => (isUser(each) ? { field: each.field, value: user } : each)) }
    : goal;
}

/** Sets a goal, which was read with no look at the site, against the page, and goes to the place that it names. */
export async function situate(trip: Expedition, goal: SiteGoal): Promise<SiteGoal> {
  const inside = await insidePlace(
    trip,
    withLinkedPlace(
      trip,
      withUserNamed(trip, withProjectApart(trip, withOwnPart(trip, withPartAsName(trip, withPlaceAsValue(goal))))),
    ),
  );
  return withFactApart(trip, withFieldAsName(trip, withSitesNoun(trip, withoutKindInName(trip, inside))));
}
