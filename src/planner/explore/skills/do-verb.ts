import { wordsOf } from '../../../core/words';

import { coverage, termsOf } from '../../elements/terms';
import type { Expedition } from '../expedition';
import { isClickable, isField, isThing, isToggle, shownWithin } from '../page/controls';
import { type Found, named } from '../page/find';
import { authorsName, nameOf } from '../page/names';
import { handleOf, recordOf } from '../page/records';
import { saysAnyOf, synonymsOf } from '../../elements/synonyms';
import { again, innermost, type Page, type Part, shownParts, subtree } from '../page/tree';
import type { Errand } from '../request/errand';
import type { Task } from '../task';
import { click, commit } from './act';
import { byMeaning, notFound, theOne } from './locate';
import { popUpsOf } from './pop-ups';
import { findShown, rummage } from './reveal';
import { setValue } from './set-value';
import { stepWithButtons } from './steppers';
import { doers } from './subjects';

const OPEN_MS = 2000;

/** "Are you sure?" repeats the verb, or says yes. The policy still judges that click. */
async function confirmIfAsked(trip: Expedition, errand: Errand): Promise<void> {
  const popUp = popUpsOf(trip.page).find((part) => trip.isNew(part) && !shownWithin(part).some(isField));
  const buttons = popUp?.text.includes('?') ? shownWithin(popUp).filter(({ control }) => control) : [];
  const yes = doers(buttons, errand).parts[0] ?? buttons.find((part) => /^(yes|confirm)\b/i.test(nameOf(part)));
  if (yes) await commit(trip, yes);
}

async function setQuantity(trip: Expedition, row: Part, quantity: number): Promise<boolean> {
  const isQuantity = (part: Part): boolean =>
    part.attributes.type === 'number' || saysAnyOf(`${nameOf(part)} ${authorsName(part)}`, ['quantity']);
  const field = shownWithin(row).filter(isField).find(isQuantity);
  if (field) await setValue(trip, field, String(quantity));
  return field !== undefined || stepWithButtons(trip, row, quantity);
}

/** A list that was drawn afresh has new rows with the old words. */
function rowNow(page: Page, row: Part): Part {
  const isTwin = ({ text, tag }: Part): boolean => text === row.text && tag === row.tag;
  return again(page, row) ?? innermost(shownParts(page).filter(isTwin))[0] ?? row;
}

/** The row's own button, one in its menu, one that acts on ticked rows, or one on the page that the row opens. */
async function doerFor(trip: Expedition, row: Part, errand: Errand): Promise<Part | undefined> {
  const inRow = (page: Page): Found => doers(subtree(rowNow(page, row)), errand);
  const appeared = (page: Page): Found =>
    doers(
      page.parts.filter((part) => trip.isNew(part)),
      errand,
    );
  const near = (await findShown(trip, inRow)) ?? (await rummage(trip, errand.words, appeared, row));
  if (near) return near.parts[0];
  const box = shownWithin(row).find(isToggle);
  await click(trip, box ?? handleOf(row));
  if (box)
    return doers(
      shownParts(trip.page).filter((part) => !recordOf(part)?.children.some(isToggle)),
      errand,
    ).parts[0];
  return trip.until((page) => appeared(page).parts[0], OPEN_MS);
}

/** Does an errand's verb to one row or card, so many times where it has a quantity. */
export async function doToRow(task: Task, found: Part, errand: Errand, quantity?: number): Promise<void> {
  const { trip } = task;
  const row = rowNow(trip.page, found);
  const isCounted = quantity !== undefined && (await setQuantity(trip, row, quantity));
  const hasButton = doers(subtree(row), errand).parts.some(({ text }) => /\p{L}{2}/u.test(text));
  if (isCounted && !hasButton) return void (task.filled = row);
  const doer = await doerFor(trip, row, errand);
  if (!doer) throw notFound(trip.page, errand.verbs[0]!);
  for (let times = isCounted ? 1 : (quantity ?? 1); times > 0; times--) await commit(trip, doer);
  await confirmIfAsked(trip, errand);
}

/**
 * With no row to go by: the control that the request names. Where the request holds no values, all of its words
 * describe that control, so it may also be found by meaning. Resolves with whether there was one.
 */
export async function doOnPage({ trip }: Task, errand: Errand, isAllName: boolean): Promise<boolean> {
  const said = wordsOf(errand.words).flatMap(synonymsOf);
  const isSaid = (part: Part): boolean => {
    const name = nameOf(part) || authorsName(part);
    // "Order three salads" is more than the Order button does.
    const explained = coverage(termsOf(errand.words), [...wordsOf(name), name].flatMap(synonymsOf));
    return coverage(termsOf(name), [...said, ...errand.verbs.flatMap(synonymsOf)]) === 1 && explained >= 0.5;
  };
  // A button in a row acts on that row, which the request would have had to name.
  const standsAlone = (part: Part): boolean => (recordOf(part)?.text.length ?? 0) <= part.text.length + 20;
  const look = (page: Page): Found => {
    const controls = page.parts.filter((part) => isThing(part) && isClickable(part));
    const byName = named(controls, { name: errand.words }, 0.75);
    const byVerb = doers(controls, errand).parts.filter(
      (part) => errand.refersBack || (isAllName ? isSaid(part) : standsAlone(part)),
    );
    return { parts: byName.length > 0 ? byName : byVerb };
  };
  let found = (await findShown(trip, look))?.parts ?? [];
  if (found.length === 0 && isAllName && errand.quantities.size === 0) found = await byMeaning(trip, errand.words);
  if (found.length === 0 && isAllName) found = (await rummage(trip, errand.words, look))?.parts ?? [];
  if (found.length === 0) return false;
  await commit(trip, await theOne(trip, found, errand.words));
  await confirmIfAsked(trip, errand);
  return true;
}
