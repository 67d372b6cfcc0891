import type { Value } from '../../../core/pages/site-goal';
import { isOn, isToggle } from '../../page/controls';
import { contentOf, type Form, labelOfField } from '../../page/forms';
import { holdsTerms } from '../../page/rows';
import { type Part, roleOf } from '../../page/tree';
import { isTelling, optionNamedIn, plainLabel } from '../../widgets/options';
import { offers, type Picker, shows } from '../../widgets/picker';
import { isNegated, namesIn } from '../../words/literals';
import { lastWordOf } from './pursuit';

/** Words that the reader left out, and that name a choice of the form which is not yet made. */
export interface Mention extends Value {
  /** The words also name the field, or go on from a value with "and". */
  isAsked: boolean;
}

function inField(run: string, field: Part): Value[] {
  const label = labelOfField(field);
  if (isToggle(field)) {
    // A label's last word says what it is about, as in "Subscribed to newsletter", unless that is the record itself.
    const own = plainLabel(field).replace(/ this \S+$/, '');
    const subject = own.split(' ').length > 2 ? lastWordOf(own) : own;
    const isNamed = isTelling(subject) && holdsTerms(run, subject);
    if (roleOf(field) === 'radio')
      return isNamed && !isOn(field) && !isNegated(run) ? [{ field: '', value: label }] : [];
    return isNamed && isOn(field) === isNegated(run) ? [{ field: label, value: isNegated(run) ? 'off' : 'on' }] : [];
  }
  const option = isNegated(run) ? undefined : optionNamedIn(run, field.control?.state.options ?? []);
  return option && option !== contentOf(field) ? [{ field: label, value: option }] : [];
}

function inPicker(run: string, picker: Picker): Value[] {
  const names = isNegated(run) ? [] : namesIn([run]);
  const listed = isNegated(run) ? undefined : optionNamedIn(run, picker.opener.control?.state.options ?? []);
  const name = [...(listed ? [listed] : []), ...names].find((each) => offers(picker, each) && !shows(picker, each));
  return name ? [{ field: picker.label, value: name }] : [];
}

/** What a form's untouched lists and boxes make of the unread words: "as an active member" is a status. */
export function mentionsIn(unread: string[], fields: Form['fields'], pickers: Picker[]): Mention[] {
  return unread.flatMap((run) =>
    [...fields.flatMap((field) => inField(run, field)), ...pickers.flatMap((picker) => inPicker(run, picker))]
      .filter(
        ({ value }, _, all) => /^o(?:n|ff)$/.test(value) || all.filter((each) => each.value === value).length === 1,
      )
      .map((value) => ({
        ...value,
        isAsked: /^and\b/i.test(run) || (!/^o(?:n|ff)$/.test(value.value) && holdsTerms(run, value.field)),
      })),
  );
}
