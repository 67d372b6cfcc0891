import type { SentField } from '../../core/pages/element';
import { partsIn } from './box';
import { nearest } from './dom';
import { type Drawn, drawn } from './drawn';
import { fieldsOf } from './form';
import { faceOf, isVisible } from './geometry';
import { guessName } from './guess-name';
import { contentOf, nameOf } from './name';
import { certainRole, holdsValue } from './role';
import { isDisabled, isEditor, isSecret, stateOf, valueOf } from './state';

const FIELDS_LISTED = 100;
const VALUE_LIMIT = 2000;
/** Any other hidden field may hold a token, and is not read. */
const TELLING_HIDDEN = /^(?:_?method|action|do|op|cmd|amount|total|currency)$/i;

function labelOf(element: Element, role: string): string {
  const name = nameOf(element, role);
  return guessName(element, role, name) || name;
}

function groupNameOf(radio: Element): string {
  const group = nearest(radio, (each) => drawn(each).tag === 'fieldset' || each.role === 'radiogroup');
  const legend = group?.querySelector('legend');
  return legend ? contentOf(legend) : group ? nameOf(group, 'listbox') : '';
}

function hiddenField({ name, value }: HTMLInputElement): SentField[] {
  return TELLING_HIDDEN.test(name) && value ? [{ name, kind: 'hidden', value: value.slice(0, 80), filled: true }] : [];
}

function sentField(part: Drawn): SentField[] {
  const { element, tag } = part;
  if (element instanceof HTMLInputElement && element.type === 'hidden') return hiddenField(element);
  const role = certainRole(part) ?? '';
  const isToggle = /^(?:checkbox|switch|radio)$/.test(role);
  if (!(isToggle || holdsValue(role)) || isDisabled(element)) return [];
  const kind = element instanceof HTMLInputElement ? element.type : isEditor(element) ? 'editor' : tag;
  const field = { name: labelOf(element, role), fieldName: part.attribute('name') ?? undefined, kind };
  if (isToggle) {
    const filled = stateOf(part, role).checked === true;
    if (role !== 'radio') return [{ ...field, kind: 'checkbox', filled }];
    const name = groupNameOf(element) || field.fieldName || field.name;
    return filled ? [{ ...field, kind: 'radio', name, value: field.name, filled }] : [];
  }
  const value = valueOf(element).slice(0, VALUE_LIMIT);
  // A widget may hide the list or text area whose value it sends, but an unseen input may hold a token.
  if (!isVisible(faceOf(element)) && (!value || (tag === 'input' && kind !== 'file'))) return [];
  return [{ ...field, filled: value !== '', ...(isSecret(element) ? { secret: true } : { value }) }];
}

/** The fields of a form, or of a box that stands for one, with what they hold. A secret's value stays in the page. */
export function sentFieldsOf(holder: Element): SentField[] {
  const owned = holder instanceof HTMLFormElement ? fieldsOf(holder) : [];
  const all = new Set([...partsIn(holder).map(({ element }) => element), ...owned]);
  const fields = [...all].flatMap((element) => sentField(drawn(element)));
  // A long list has a box to tick in every row, and those that are ticked must not be cut off.
  return fields.length > FIELDS_LISTED ? fields.filter(({ filled }) => filled).slice(0, FIELDS_LISTED * 5) : fields;
}
