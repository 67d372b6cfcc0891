import { isList, isOn } from '../../page/controls';
import { saveButtonOf } from '../../page/forms';
import { areAtOdds, saysAnyOf } from '../../lexicons/synonyms';
import { destroysUnasked } from '../../page/records';
import { addressOf, frontOf, labelOf } from '../../page/regions';
import { boxOf } from '../../page/rows';
import { again, holds, isShown, lineage, type Part } from '../../page/tree';
import { commit, selectOption, setChecked } from '../../widgets/act';
import { isForbidden } from '../../widgets/forbidden';
import { isMenuButton } from '../../widgets/reveal';
import { termsOf } from '../../words/terms';
import { synonymsOf } from '../../lexicons/synonyms';
import { passConfirmation } from '../../widgets/confirm';
import type { Pursuit } from './pursuit';
import { controlFor, controlsOf, throughMenus } from './verbs';
import type { Wish } from './wish';

/** A menu that is just called Actions may be that of the page's own record. */
const OF_TICKED_ROWS = /\b(?:selected|checked|bulk|batch)\b/i;

async function tick({ exploration }: Pursuit, row: Part, on: boolean): Promise<void> {
  const box = boxOf(again(exploration.page, row) ?? row);
  if (!box) throw new Error('A row has lost the box that selects it.');
  if (isOn(box) !== on) await setChecked(exploration, box, on);
}

/**
 * Ticks rows and uses the list's own action on them: a button, a menu, or a list of actions with its Go. Such controls often
 * appear only once a row is ticked. Resolves with whether there was one; if not, the tick is taken off again.
 */
export async function actOnTicked(pursuit: Pursuit, rows: Part[], { verbs }: Wish): Promise<boolean> {
  const { exploration } = pursuit;
  const [first, ...others] = rows;
  const [likeliest] = verbs;
  if (!first || likeliest === undefined || rows.some((row) => !boxOf(row))) return false;
  // A row that was left ticked would be acted on too.
  const ticked = (first.parent?.children ?? []).filter((row) => {
    const box = !rows.includes(row) && boxOf(row);
    return box && isOn(box);
  });
  await tick(pursuit, first, true);

  const table = again(exploration.page, first)?.parent;
  const beside = frontOf(exploration.page).filter((part) => isShown(part) && !(table && holds(table, part)));
  const form = table && lineage(table).find(({ tag }) => tag === 'form');
  const isAction = (option: string): boolean =>
    saysAnyOf(option, verbs) &&
    !destroysUnasked(
      option,
      verbs.flatMap((verb) => [...termsOf(verb), ...synonymsOf(verb)]),
    ) &&
    !isForbidden(option, exploration.goal) &&
    !areAtOdds(likeliest, option);
  const list = beside.find(
    (part) =>
      isList(part) &&
      (!form || holds(form, part)) &&
      !/filter|sort/i.test(part.control?.name ?? '') &&
      part.control?.state.options?.some(isAction),
  );
  // A link that was there before the tick leads away, whatever it is called.
  const acting = controlsOf(pursuit, beside).filter(
    (part) => exploration.isNew(part) || !addressOf(part, exploration.page),
  );
  const button = list ? undefined : await controlFor(pursuit, verbs, acting);
  const menus =
    list || button
      ? []
      : acting.filter((part) => isMenuButton(part) && (exploration.isNew(part) || OF_TICKED_ROWS.test(labelOf(part))));
  if (!list && !button && menus.length === 0) {
    await tick(pursuit, first, false);
    return false;
  }

  for (const row of ticked) await tick(pursuit, row, false);
  for (const row of others) await tick(pursuit, row, true);
  const entry = await throughMenus(pursuit, menus, (entries) => controlFor(pursuit, verbs, entries));
  if (menus.length > 0 && !entry) {
    for (const row of rows) await tick(pursuit, row, false);
    return false;
  }
  exploration.beginWriting([]);
  const action = list?.control?.state.options?.find(isAction);
  if (list && action !== undefined) await selectOption(exploration, list, action);
  const listNow = list && again(exploration.page, list);
  const go =
    listNow &&
    lineage(listNow)
      .slice(1, 4)
      .map((frame) => saveButtonOf({ frame, fields: [listNow] }))
      .find(Boolean);
  const sender = button ?? entry ?? go;
  if (sender) await commit(exploration, sender);
  await passConfirmation(exploration, verbs);
  return true;
}
