import { UserError } from '../../../core/app/errors';
import { isField } from '../../page/controls';
import { find, findRecords } from '../../page/find';
import { isShown } from '../../page/tree';
import { numbersIn, valueOf } from '../../page/values';
import { parts, says, unseal } from '../../words/sealed';
import { COUNT, countOf } from '../../../lib/numbers';
import type { Skill } from './task';
import { text } from '../../widgets/text';
import { locate } from './locate';
import { setValue } from '../../widgets/set-value';
import { stepTheOnly, stepWithButtons } from '../../widgets/steppers';

const LESS = 'decrease|reduce|lower|down';

/** "Raise the volume by 10" counts from what the control shows now. */
export const adjust: Skill = async (task, { verb, object, clause }) => {
  const { exploration } = task;
  const [target, way = '', count, figures = ''] = parts(
    object,
    String.raw`(.+?)(?: (up|down))? by (?:(${COUNT})|\p{Sc}?([\d.,]+))(?: \p{L}+)?`,
  );
  const vague = new UserError(text.vague({ words: unseal(clause) }), 'vague');
  const amount = count ? countOf(count) : numbersIn(figures)[0];
  if (!target || amount === undefined) throw vague;
  const change = amount * (says(`${verb} ${way}`, LESS) ? -1 : 1);
  const moved = (from: number): number => Number((from + change).toPrecision(12));
  const [row, ...rivals] =
    find(exploration.page, target, isField).parts.length > 0
      ? []
      : findRecords(exploration.page, target).parts.filter(isShown);
  if (row && rivals.length === 0 && (await stepWithButtons(exploration, row, moved))) return;
  if (!row && (await stepTheOnly(exploration, unseal(target), moved))) return;
  const [field] = (await locate(exploration, target, { fits: isField })).parts;
  const [now] = numbersIn(field.attributes['aria-valuenow'] ?? valueOf(field));
  if (now === undefined) throw vague;
  await setValue(exploration, (task.filled = field), String(moved(now)));
};
