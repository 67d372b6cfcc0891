import type { ElementSignature, PageElement } from '../../../core/pages/element';
import { holdsWords } from '../../../lib/words';

/** Elements of one kind can stand in for each other: a link may become a button, but not a text field. */
export type Kind = 'field' | 'toggle' | 'press';

const FIELD_ROLES = /^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/;
const TOGGLE_ROLES = /^(checkbox|radio|switch|menuitemcheckbox|menuitemradio)$/;
const BUTTON_TYPES = /^(button|submit|reset|image|file)$/;

export function kindOf({ role, tag, type = '' }: ElementSignature): Kind {
  if (TOGGLE_ROLES.test(role) || TOGGLE_ROLES.test(type)) return 'toggle';
  const isField =
    FIELD_ROLES.test(role) || /^(textarea|select)$/.test(tag) || (tag === 'input' && !BUTTON_TYPES.test(type));
  return isField ? 'field' : 'press';
}

/** One of several alike, or in a table or list, where only its row says which one it is. */
export function isInRow({ peers, locators, context }: ElementSignature): boolean {
  if (!context) return false;
  return Boolean(peers?.rows.length) || /\/(tr|li|article)\b/.test(locators.xpath ?? '');
}

export const rowHolds = ({ context }: ElementSignature, words: string): boolean => holdsWords(context ?? '', words);

/** Styled file inputs and checkboxes are often hidden behind their label. */
export function isUsable(element: PageElement): boolean {
  return element.visible || element.type === 'file';
}
