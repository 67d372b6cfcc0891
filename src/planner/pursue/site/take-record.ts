import { UserError } from '../../../core/app/errors';
import type { SiteGoal } from '../../../core/pages/site-goal';
import { catalogue } from '../../../lib/text';
import { squash } from '../../../lib/words';
import { judgeWrite } from '../../judge/judge';
import { isToggle, shownWithin } from '../../page/controls';
import { captionOf } from '../../page/names';
import { leadingBoxOf, rowOf } from '../../page/rows';
import { commit, setChecked } from '../../widgets/act';
import type { Expedition } from '../../widgets/expedition';
import { askWhich } from '../../widgets/which';
import { type Found, openRecord, recordsNamed } from './find-record';
import { Pursuit } from './pursuit';

const DRAWN_MS = 3000;

const text = catalogue('takeRecord', {
  found: 'Found “{name}”.',
  notOpened: 'Nothing was changed: the page that opened does not show that it is “{name}”. Open it and ask again.',
  noControl: 'Nothing was changed: the row of “{name}” does not have the control that was recorded. Record it again.',
});

async function useRow(trip: Expedition, found: Found, { take, about }: SiteGoal): Promise<void> {
  const row = found.row ?? (found.opener && rowOf(found.opener));
  const controls = (row ? shownWithin(row) : []).filter(
    (part) => part.control && isToggle(part) === (take !== 'press'),
  );
  const named = controls.filter((part) => squash(captionOf(part)) === squash(about) || part.control?.name === about);
  const box = row && take !== 'press' && (!about || controls.length === 1) ? leadingBoxOf(row) : undefined;
  const control = about && named.length === 1 ? named[0] : box;
  if (!control) throw new UserError(text.noControl({ name: found.title }), 'no-control');
  trip.beginWriting([]);
  await (take === 'press' ? commit(trip, control) : setChecked(trip, control, take === 'tick'));
}

/** A routine's step: finds a record in the list in front, as strictly as for a write, and opens it or uses its row. */
export async function takeRecord(trip: Expedition, goal: SiteGoal): Promise<string | undefined> {
  const { name, noun, take } = goal;
  const { context } = trip;
  await trip.look();
  // A list that a script draws may still be on its way.
  await (await context.services.pages.control(trip.page.index.tabId, context)).quiet(DRAWN_MS);
  await trip.look();
  const pursuit = new Pursuit(trip, goal);
  for await (const found of recordsNamed(pursuit, { name, noun }, 0)) {
    // The steps that follow write without a second look, so a guess is put to the user.
    if (trip.doubts.splice(0).length > 0 && found.opener) await askWhich(trip, [found.opener], name);
    if (take !== 'open') await useRow(trip, found, goal);
    else if (!(await openRecord(pursuit, found)))
      throw new UserError(text.notOpened({ name: found.title }), 'not-opened');
    const isLeftOpen = trip.writing?.doubt && !trip.confirmation;
    return isLeftOpen ? undefined : (judgeWrite(trip) ?? text.found({ name: found.title }));
  }
  throw pursuit.failure(name);
}
