import type { SiteGoal } from '../../../core/pages/site-goal';
import { TAKES_OFF } from '../../lexicons/synonyms';
import { formsOf } from '../../page/forms';
import { fitOf, holdsTerms, isProse, mainRowsOf, type Sighting, sightingsOf } from '../../page/rows';
import { kindOfPage } from '../../page/glance';
import { destroysUnasked } from '../../page/records';
import { columnOf, isTableRow } from '../../page/tables';
import { holds, type Page, shownParts } from '../../page/tree';
import { signpostsOf, WORDS_FOR_A_SECTION } from '../../page/signposts';
import { Phrase } from '../../words/phrase';
import { holdsPhrase, termsOf } from '../../words/terms';
import type { Exploration } from '../../widgets/exploration';
import { namesKind, Pursuit } from './pursuit';
import { quickBoxOf } from './quick-add';
import { goToList, goToRecord } from './reach';

import { isLinked, recutInside, recutOutside } from './recut';

/** A place is near the start of a site, or one search away. */
const HOPS_TO_A_PLACE = 2;
/** "The catalogue" is the list of products by another word. */
const SAME_LIST = 0.3;
/** "From the database" names no part of a site. */
const THE_SITE = ['system', 'database', 'website'];
const IS_THE_SITE = 0.75;
const TERMS_BESIDE_A_NAME = 3;

export const speaksOf = (page: Page, words: string): boolean =>
  words !== '' && shownParts(page).some(({ tag, text }) => tag === 'p' && holdsPhrase(text, words));

/** Inside a place that is a text, the name is that of a passage. */
export function asPassage({ page }: Exploration, goal: SiteGoal): SiteGoal | undefined {
  const { kind, name, noun, values } = goal;
  const isWritten = kindOfPage(page) === 'text' || speaksOf(page, name);
  const isText = kind === 'edit' || (kind === 'change' && values.length === 1 && !goal.many && isWritten);
  if (!isText || isLinked(page, name, noun)) return undefined;
  const here = { ...goal, name: '', isHere: true };
  if (kind === 'edit' && goal.old && name && !holdsTerms(page.parts[0]?.text ?? '', goal.old)) return undefined;
  if (kind === 'edit') return { ...here, about: holdsTerms(page.index.title, name) || !name ? goal.about : name };
  return name ? { ...here, values: values.map((only) => ({ ...only, field: name })) } : here;
}

/** What is added to a text that is a list is a line of it, unless the user said that it is a record. */
function asItem({ page, goal: words }: Exploration, goal: SiteGoal): SiteGoal | undefined {
  const [only, ...others] = goal.values;
  const isOfNoKind = goal.kind === 'create' && only && others.length === 0 && !holdsTerms(words, goal.noun);
  const rows = mainRowsOf(page, '');
  return isOfNoKind && rows.length > 0 && rows.every(isProse) && !quickBoxOf(page)
    ? { ...goal, kind: 'edit', verb: 'add', values: [], new: only.value, isHere: true }
    : undefined;
}

/** A place that several rows only have in a cell is a field of theirs. */
function columnHolding(sightings: Sighting[]): string | undefined {
  const columns = sightings.map(({ anchor, link, row, namesRow, fit }) => {
    const cell =
      isTableRow(row) && !link && !namesRow && fit === 'same' && row?.children.find((each) => holds(each, anchor));
    return cell ? columnOf(cell) : '';
  });
  return columns.length > 1 && new Set(columns).size === 1 ? columns[0] : undefined;
}

/**
 * Goes into the project or folder that a goal names. A place that is no record may be the site or its list by another
 * word, or else it is something that the record is to have, or to lose.
 */
async function insidePlace(exploration: Exploration, goal: SiteGoal): Promise<SiteGoal> {
  const { place, kind, name, noun, values } = goal;
  const pursuit = new Pursuit(exploration, goal);
  const start = exploration.page.index.url;
  const rest = { ...goal, place: '' };
  const asClue = { ...rest, unread: [...goal.unread, place] };
  if (!place || holdsTerms(WORDS_FOR_A_SECTION, place)) return rest;
  // A new record does not always go where the page in front stands.
  if (holdsTerms(`${exploration.page.index.title} ${WORDS_FOR_A_SECTION}`, place))
    return kind === 'create' ? asClue : rest;
  const sightings = sightingsOf(exploration.page, place, '');
  const isItsSection =
    namesKind(place, noun) &&
    [...signpostsOf(exploration.page).values()].some(({ name: each }) => fitOf(each, place) === 'same');
  if ((isItsSection && /s$/.test(place)) || (sightings.length === 0 && (await pursuit.isAbout(place)))) return rest;
  if (sightings.length === 0 && Math.max(...THE_SITE.map(await pursuit.likeness(place, THE_SITE))) >= IS_THE_SITE)
    return rest;
  const column = kind === 'create' ? columnHolding(sightings) : undefined;
  if (column)
    return {
      ...rest,
      values: [...values.filter(({ value }) => !holdsTerms(column, value)), { field: column, value: place }],
    };
  const isInRow = (): boolean =>
    name !== '' &&
    sightingsOf(exploration.page, name, noun).some(
      // A feed of news mentions both, and is no list of the project's records.
      ({ row }) => row && holdsTerms(row.text, place) && (isTableRow(row) || !isLinked(exploration.page, place)),
    );
  // The list of the record's own kind may have a column for the place.
  const mayBeInList =
    kind === 'act' && name !== '' && sightings.length === 0 && pursuit.said(noun) && pursuit.hasSectionFor(noun);
  if (mayBeInList && !isInRow()) await goToList(pursuit);
  if (mayBeInList && !isInRow()) await pursuit.returnTo(start);
  if (isInRow()) return goal.many ? { ...rest, name: `${name} ${place}` } : asClue;
  const isLeft = !destroysUnasked(goal.verb, []) || Phrase.of(exploration.goal).has('remove, from, off, out of');
  const isTakenOff = isLeft && TAKES_OFF.test(goal.verb) && kind !== 'edit' && values.every(({ implied }) => implied);
  const asState = { ...asClue, values: [{ field: place, value: 'off', implied: true }] };
  if (isTakenOff && !isLinked(exploration.page, place))
    return holdsTerms(exploration.page.parts[0]?.text ?? '', place) &&
      kind === 'act' &&
      sightings.length === 0 &&
      !formsOf(exploration.page)[0]
      ? rest
      : asState;

  const title = await goToRecord(pursuit, { name: place, noun: '', isOnlyIfSure: kind === 'create' }, HOPS_TO_A_PLACE);
  // A title that is a sentence only mentions it. A new record is put into no such thing.
  const isItsName = (own: string): boolean =>
    termsOf(own).length <= termsOf(place).length + TERMS_BESIDE_A_NAME &&
    (!/^\p{Lu}/u.test(place) || holdsPhrase(own, place));
  if (title && (kind !== 'create' || isItsName(title))) {
    exploration.enterScope();
    exploration.place = place;
    // A word of the place's name that was read as a value is spent.
    rest.values = asClue.values = values.filter(({ field, value }) => field !== '' || !holdsTerms(title, value));
    // A form for new records may have yet to be told of its place.
    return (
      asPassage(exploration, rest) ??
      asItem(exploration, rest) ?? { ...(kind === 'create' ? asClue : rest), isHere: kind !== 'change' || !name }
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

/** Sets a goal, which was read with no look at the site, against the page, and goes to the place that it names. */
export const situate = async (exploration: Exploration, goal: SiteGoal): Promise<SiteGoal> =>
  recutInside(exploration, await insidePlace(exploration, recutOutside(exploration, goal)));
