import type { Value } from '../../../core/pages/site-goal';
import { wordsOf } from '../../../lib/words';
import { FINISHED, saysAnyOf } from '../../lexicons/synonyms';
import { isField, isOn, isRadio } from '../../page/controls';
import { formsOf } from '../../page/forms';
import { nameOf } from '../../page/names';
import { holdsTerms } from '../../page/rows';
import { isShown, type Part, subtree } from '../../page/tree';
import { setChecked } from '../../widgets/act';
import { OF_PEOPLE, optionFor, optionNamedIn } from '../../widgets/options';
import { setValue } from '../../widgets/set-value';
import { fillAndSend, send } from './fill-in';
import { layoutFor } from './layout';
import { NAMED } from './place-values';
import type { Pursuit } from './pursuit';
import type { Wish } from './wish';

/** A radio button for a deed, and the field that it switches on: "resolve as …", "reassign to …". */
interface Deed {
  radio: Part;
  field?: Part;
  /** The value that goes into that field. */
  given?: Value;
}

function deedOf(radio: Part, { verbs, values }: Wish): Deed[] {
  const [name = ''] = wordsOf(nameOf(radio));
  const line = radio.parent?.tag === 'label' ? radio.parent.parent : radio.parent;
  const beside = line && subtree(line).filter(isRadio).length === 1 ? subtree(line) : [];
  const field = beside.find(isField);
  const given = values.find(
    (each) =>
      field && !each.implied && (optionFor(field, each.value) ?? (OF_PEOPLE.test(each.field) && /assign/i.test(name))),
  );
  const isNamed = saysAnyOf(name, verbs) || (FINISHED.test(name) && verbs.some((verb) => FINISHED.test(verb)));
  return given || isNamed ? [{ radio, field, given }] : [];
}

/** Some forms offer their deeds as radio buttons. Resolves with whether one of those met the wish. */
export async function byRadioButton(pursuit: Pursuit, wish: Wish): Promise<boolean> {
  const { exploration, goal } = pursuit;
  const [deed, ...rivals] = formsOf(exploration.page)
    .flatMap(({ fields }) => fields.filter((field) => isRadio(field) && isShown(field) && !isOn(field)))
    .flatMap((radio) => deedOf(radio, wish));
  if (!deed || rivals.length > 0) return false;
  const { radio, field, given } = deed;
  const isOfTheDeed = (each: Value): boolean =>
    each === given || each.implied === true || holdsTerms(wish.verbs.join(' '), each.value);
  const others = wish.values.filter((each) => !isOfTheDeed(each));
  const layout = others.length > 0 ? await layoutFor(pursuit, others, () => NAMED) : undefined;
  if (others.length > 0 && !layout) return false;

  const value = given?.value ?? optionNamedIn(goal.unread.join(' '), field?.control?.state.options ?? []);
  exploration.beginWriting(value ? [value] : []);
  await setChecked(exploration, radio, true);
  if (field && value) await setValue(exploration, field, optionFor(field, value) ?? value);
  await (layout ? fillAndSend(pursuit, layout, []) : send(pursuit, radio));
  return true;
}
