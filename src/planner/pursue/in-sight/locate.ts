import { UserError } from '../../../core/app/errors';
import { truncate } from '../../../lib/text';
import { chooseByMeaning, floorFor } from '../../page/choose';
import { bestFirst } from '../../page/rank';
import type { Exploration } from '../../widgets/exploration';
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
export async function theOne(exploration: Exploration, rivals: Part[], phrase: string): Promise<Part> {
  const [popUp] = popUpsOf(exploration.page);
  const preferences = [
    (part: Part) => popUp && holds(popUp, part),
    (part: Part) => !isDisabled(part),
    (part: Part) => exploration.isNew(part),
  ];
  const left = preferences.reduce((kept, prefer) => (kept.some(prefer) ? kept.filter(prefer) : kept), rivals);
  const [first] = left;
  if (!first) throw notFound(exploration.page, phrase);
  const differs = (part: Part): boolean =>
    captionOf(part) !== captionOf(first) ||
    (inOtherRecords(first, part) && recordOf(part)?.text !== recordOf(first)?.text);
  if (!left.some(differs) || describe(phrase).any) return first;
  const words = unseal(phrase);
  return askWhich(exploration, left, words);
}

/** The shown control that means the same as some words. The report says that it was a reading, not a match. */
export async function byMeaning(
  exploration: Exploration,
  words: string,
  fits = isControl,
  floor?: number,
): Promise<Part[]> {
  const controls = shownParts(exploration.page).filter(fits);
  const { chosen } = await chooseByMeaning(
    words,
    controls,
    captionOf,
    exploration.page.index.url,
    exploration.context,
    floor,
  );
  if (chosen[0]) exploration.guess(captionOf(chosen[0]), words);
  return chosen;
}

async function onLaterPage(exploration: Exploration, phrase: string): Promise<Found | undefined> {
  const { nth = 0, kind, place, extreme, exact } = describe(phrase);
  if (nth < 1 || (kind && kind !== 'link') || place || extreme || exact || !pagerOf(exploration.page)) return undefined;
  const record = await recordAt(exploration, nth, unseal(phrase));
  if (!record) throw notFound(exploration.page, phrase);
  return { parts: [record], records: true };
}

/** In the row that a phrase names, the thing may be behind that row's own menu. */
async function inRowMenu(exploration: Exploration, phrase: string, fits: Search['fits']): Promise<Found | undefined> {
  const { place, name } = describe(phrase);
  if (!place || !name) return undefined;
  const row = findRecords(exploration.page, place).parts.find(isShown);
  const appeared = (part: Part): boolean => exploration.isNew(part) && (fits ?? isThing)(part);
  return row && findHidden(exploration, name, (page) => find(page, name, appeared), row);
}

/** Finds what a phrase points at, wherever on the page it is kept. Undefined when nothing does. */
export async function seek(
  exploration: Exploration,
  phrase: string,
  { fits, thorough }: Search = {},
): Promise<Found | undefined> {
  const look = (page: Page): Found => find(page, phrase, fits);
  const inSight = await findShown(exploration, look);
  const counted =
    !inSight || inSight.records || describe(phrase).kind === 'link'
      ? await onLaterPage(exploration, phrase)
      : undefined;
  if (counted ?? inSight) return counted ?? inSight;
  if (exploration.taken.length > 0 && (await exploration.until((page) => look(page).parts.length > 0, LATE_MS)))
    return findShown(exploration, look);
  return (
    (await inRowMenu(exploration, phrase, fits)) ??
    (thorough ? findHidden(exploration, unseal(phrase), look) : undefined)
  );
}

/** As `seek`, then by meaning, then after the user has signed in. One part, unless the phrase means many. */
export async function locate(exploration: Exploration, phrase: string, search: Search = {}): Promise<Located> {
  const { fits, thorough, elsewhere } = search;
  const description = describe(phrase);
  const paraphrase = description.exact || description.place || isSelective(description) ? undefined : description.name;
  const here = async (): Promise<Found | undefined> => {
    const found = await seek(exploration, phrase, { fits, thorough: thorough && !paraphrase });
    if (found || !paraphrase) return found;
    const names = shownParts(exploration.page)
      .filter(fits ?? isControl)
      .map(captionOf);
    const meant = await byMeaning(exploration, paraphrase, fits, floorFor(unseal(phrase), names));
    return meant.length > 0 ? { parts: meant } : undefined;
  };
  let found = await here();
  if (!found && thorough && paraphrase)
    found = await findHidden(exploration, paraphrase, (page) => find(page, phrase, fits));
  if (!found && thorough && (await passGate(exploration))) found = await here();
  if (!found && elsewhere && description.name && !isSelective(description))
    found = await wander(exploration, description.name, here);
  const [first, ...others] = found?.parts ?? [];
  if (!found || !first) throw notFound(exploration.page, phrase, fits);
  return { ...found, parts: found.many ? [first, ...others] : [await theOne(exploration, found.parts, phrase)] };
}
