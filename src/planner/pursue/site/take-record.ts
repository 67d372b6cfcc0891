import { UserError } from '../../../core/app/errors';
import type { SiteGoal } from '../../../core/pages/site-goal';
import { catalogue } from '../../../lib/text';
import { squash } from '../../../lib/words';
import { judgeWrite } from '../../judge/judge';
import { isToggle, shownWithin } from '../../page/controls';
import { captionOf } from '../../page/names';
import { leadingBoxOf, rowOf } from '../../page/rows';
import { commit, setChecked } from '../../widgets/act';
import type { Exploration } from '../../widgets/exploration';
import { askWhich } from '../../widgets/which';
import { type Found, openRecord, recordsNamed } from './find-record';
import { Pursuit } from './pursuit';

const DRAWN_MS = 3000;

const text = catalogue('takeRecord', {
  found: 'Found “{name}”.',
  notOpened: 'Nothing was changed: the page that opened does not show that it is “{name}”. Open it and ask again.',
  noControl: 'Nothing was changed: the row of “{name}” does not have the control that was recorded. Record it again.',
});

async function useRow(exploration: Exploration, found: Found, { take, about }: SiteGoal): Promise<void> {
  const row = found.row ?? (found.opener && rowOf(found.opener));
  const controls = (row ? shownWithin(row) : []).filter(
    (part) => part.control && isToggle(part) === (take !== 'press'),
  );
  const named = controls.filter((part) => squash(captionOf(part)) === squash(about) || part.control?.name === about);
  const box = row && take !== 'press' && (!about || controls.length === 1) ? leadingBoxOf(row) : undefined;
  const control = about && named.length === 1 ? named[0] : box;
  if (!control) throw new UserError(text.noControl({ name: found.title }), 'no-control');
  exploration.beginWriting([]);
  await (take === 'press' ? commit(exploration, control) : setChecked(exploration, control, take === 'tick'));
}

/** A routine's step: finds a record in the list in front, as strictly as for a write, and opens it or uses its row. */
export async function takeRecord(exploration: Exploration, goal: SiteGoal): Promise<string | undefined> {
  const { name, noun, take } = goal;
  const { context } = exploration;
  await exploration.look();
  // A list that a script draws may still be on its way.
  await (await context.services.pages.control(exploration.page.index.tabId, context)).quiet(DRAWN_MS);
  await exploration.look();
  const pursuit = new Pursuit(exploration, goal);
  for await (const found of recordsNamed(pursuit, { name, noun }, 0)) {
    // The steps that follow write without a second look, so a guess is put to the user.
    if (exploration.doubts.splice(0).length > 0 && found.opener) await askWhich(exploration, [found.opener], name);
    if (take !== 'open') await useRow(exploration, found, goal);
    else if (!(await openRecord(pursuit, found)))
      throw new UserError(text.notOpened({ name: found.title }), 'not-opened');
    const isLeftOpen = exploration.writing?.doubt && !exploration.confirmation;
    return isLeftOpen ? undefined : (judgeWrite(exploration) ?? text.found({ name: found.title }));
  }
  throw pursuit.failure(name);
}
