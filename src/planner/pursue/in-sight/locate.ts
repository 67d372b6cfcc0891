import { UserError } from '../../../core/app/errors';
import { truncate } from '../../../lib/text';
import { chooseByMeaning, floorFor } from '../../page/choose';
import { bestFirst } from '../../page/rank';
import type { Expedition } from '../../widgets/expedition';
import { isClickable, isDisabled, isField, isThing } from '../../page/controls';
import { find, findRecords, type Found } from '../../page/find';
import { answersTo, captionOf } from '../../page/names';
import { inOtherRecords, recordOf } from '../../page/records';
import { holds, isShown, type Page, type Part, shownParts } from '../../page/tree';
import { describe, isSelective } from '../../page/description';
import { unseal } from '../../words/sealed';
import { text } from '../../widgets/text';
import { passGate } from '../../widgets/hand-over';
import { pagerOf, recordAt } from '../../widgets/paging';
import { popUpsOf } from '../../page/pop-ups';
import { findShown, findHidden } from '../../widgets/reveal';
import { askWhich } from '../../widgets/which';
import { wander } from './wander';

const LATE_MS = 1200;

export interface Search {
  fits?: (part: Part) => boolean;
  /** Open closed tabs and sections, and turn pages, with no sign that the thing is there. */
  thorough?: boolean;
  /** It may be on another page of the site. */
  elsewhere?: boolean;
}

interface Located extends Found {
  parts: [Part, ...Part[]];
}

const isControl = (part: Part): boolean => isThing(part) && (isClickable(part) || isField(part));

export function notFound(page: Page, phrase: string, fits = isControl): UserError {
  const words = truncate(unseal(phrase), 80);
  const byLikeness = bestFirst(
    shownParts(page)
      .filter(fits)
      .map((item) => ({ item, score: answersTo(item, words) })),
  ).map(({ item }) => item);
  const nearest = [...new Set(byLikeness.map(captionOf))].slice(0, 3).map((name) => `“${truncate(name, 40)}”`);
  return new UserError(
    nearest.length > 0 ? text.notFoundNear({ words, nearest: nearest.join(', ') }) : text.notFound({ words }),
    'not-found',
  );
}

/** One of several rivals. Twins in different rows are the user's to choose between; twins in one place are alike. */
export async function theOne(trip: Expedition, rivals: Part[], phrase: string): Promise<Part> {
  const [popUp] = popUpsOf(trip.page);
  const preferences = [
    (part: Part) => popUp && holds(popUp, part),
    (part: Part) => !isDisabled(part),
    (part: Part) => trip.isNew(part),
  ];
  const left = preferences.reduce((kept, prefer) => (kept.some(prefer) ? kept.filter(prefer) : kept), rivals);
  const [first] = left;
  if (!first) throw notFound(trip.page, phrase);
  const differs = (part: Part): boolean =>
    captionOf(part) !== captionOf(first) ||
    (inOtherRecords(first, part) && recordOf(part)?.text !== recordOf(first)?.text);
  if (!left.some(differs) || describe(phrase).any) return first;
  const words = unseal(phrase);
  return askWhich(trip, left, words);
}

/** The shown control that means the same as some words. The report says that it was a reading, not a match. */
export async function byMeaning(trip: Expedition, words: string, fits = isControl, floor?: number): Promise<Part[]> {
  const controls = shownParts(trip.page).filter(fits);
  const { chosen } = await chooseByMeaning(words, controls, captionOf, trip.page.index.url, trip.context, floor);
  if (chosen[0]) trip.guess(captionOf(chosen[0]), words);
  return chosen;
}

async function onLaterPage(trip: Expedition, phrase: string): Promise<Found | undefined> {
  const { nth = 0, kind, place, extreme, exact } = describe(phrase);
  if (nth < 1 || (kind && kind !== 'link') || place || extreme || exact || !pagerOf(trip.page)) return undefined;
  const record = await recordAt(trip, nth, unseal(phrase));
  if (!record) throw notFound(trip.page, phrase);
  return { parts: [record], records: true };
}

/** In the row that a phrase names, the thing may be behind that row's own menu. */
async function inRowMenu(trip: Expedition, phrase: string, fits: Search['fits']): Promise<Found | undefined> {
  const { place, name } = describe(phrase);
  if (!place || !name) return undefined;
  const row = findRecords(trip.page, place).parts.find(isShown);
  const appeared = (part: Part): boolean => trip.isNew(part) && (fits ?? isThing)(part);
  return row && findHidden(trip, name, (page) => find(page, name, appeared), row);
}

/** Finds what a phrase points at, wherever on the page it is kept. Undefined when nothing does. */
export async function seek(
  trip: Expedition,
  phrase: string,
  { fits, thorough }: Search = {},
): Promise<Found | undefined> {
  const look = (page: Page): Found => find(page, phrase, fits);
  const inSight = await findShown(trip, look);
  const counted =
    !inSight || inSight.records || describe(phrase).kind === 'link' ? await onLaterPage(trip, phrase) : undefined;
  if (counted ?? inSight) return counted ?? inSight;
  if (trip.taken.length > 0 && (await trip.until((page) => look(page).parts.length > 0, LATE_MS)))
    return findShown(trip, look);
  return (await inRowMenu(trip, phrase, fits)) ?? (thorough ? findHidden(trip, unseal(phrase), look) : undefined);
}

/** As `seek`, then by meaning, then after the user has signed in. One part, unless the phrase means many. */
export async function locate(trip: Expedition, phrase: string, search: Search = {}): Promise<Located> {
  const { fits, thorough, elsewhere } = search;
  const description = describe(phrase);
  const paraphrase = description.exact || description.place || isSelective(description) ? undefined : description.name;
  const here = async (): Promise<Found | undefined> => {
    const found = await seek(trip, phrase, { fits, thorough: thorough && !paraphrase });
    if (found || !paraphrase) return found;
    const names = shownParts(trip.page)
      .filter(fits ?? isControl)
      .map(captionOf);
    const meant = await byMeaning(trip, paraphrase, fits, floorFor(unseal(phrase), names));
    return meant.length > 0 ? { parts: meant } : undefined;
  };
  let found = await here();
  if (!found && thorough && paraphrase) found = await findHidden(trip, paraphrase, (page) => find(page, phrase, fits));
  if (!found && thorough && (await passGate(trip))) found = await here();
  if (!found && elsewhere && description.name && !isSelective(description))
    found = await wander(trip, description.name, here);
  const [first, ...others] = found?.parts ?? [];
  if (!found || !first) throw notFound(trip.page, phrase, fits);
  return { ...found, parts: found.many ? [first, ...others] : [await theOne(trip, found.parts, phrase)] };
}
