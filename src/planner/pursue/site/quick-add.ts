import { isEmpty, isTextField } from '../../page/controls';
import { formsOf, labelOfField, saveButtonOf } from '../../page/forms';
import { fitOf } from '../../page/rows';
import { STARTS_A_RECORD } from '../../page/signposts';
import { isShown, type Page, type Part, roleOf, shownParts } from '../../page/tree';
import { fill } from '../../widgets/act';
import { send } from './fill-in';
import type { Pursuit } from './pursuit';

/** A lone box above a list that makes a record of what is typed into it, at Enter: "Add a task". */
export function quickBoxOf(page: Page): Part | undefined {
  const boxes = formsOf(page).flatMap((form) => {
    const [box, ...others] = form.fields;
    const isAlone = box?.tag === 'input' && others.length === 0 && !saveButtonOf(form);
    return isAlone && isShown(box) && isTextField(box) && isEmpty(box) && STARTS_A_RECORD.test(labelOfField(box))
      ? box
      : [];
  });
  return boxes[0];
}

/** With `parent`, the box must stand under that record's heading: any other makes a sibling of it. */
export async function quickAdd(pursuit: Pursuit, title: string, parent?: string): Promise<boolean> {
  const box = title ? quickBoxOf(pursuit.page) : undefined;
  if (!box) return false;
  const headsBox = (part: Part): boolean =>
    part.order < box.order && (/^h\d$/.test(part.tag) || roleOf(part) === 'heading');
  if (parent && !shownParts(pursuit.page).some((part) => headsBox(part) && fitOf(part.text, parent))) return false;
  pursuit.exploration.beginWriting([title]);
  await fill(pursuit.exploration, box, title);
  await send(pursuit, box);
  return true;
}
