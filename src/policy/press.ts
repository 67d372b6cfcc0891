import type { PageElement } from '../core/pages/element';
import type { Intent } from '../core/actions/intent';

const INERT_ROLES = /^(textbox|searchbox|combobox|listbox|checkbox|radio|slider|spinbutton|tab|heading|treeitem)$/;

export const isField = ({ role, state }: PageElement): boolean => state.editable === true || INERT_ROLES.test(role);

/** A control that is set off: by a click or a key, or else a field by Enter. */
export interface Press {
  element: PageElement;
  isEnter: boolean;
}

export function pressOf(intent: Intent): Press | undefined {
  if (!('element' in intent) || !intent.element || intent.kind === 'upload') return undefined;
  const { element } = intent;
  if (intent.kind === 'enter') return intent.submits ? { element, isEnter: true } : undefined;
  if (intent.kind === 'key' && !/(^|\+)(enter|return|numpadenter|space| )$/i.test(intent.key)) return undefined;
  if (!isField(element)) return { element, isEnter: false };
  // Shift+Enter breaks a line in an editor, but sends the form of a one-line field.
  const isEnter =
    intent.kind === 'key' &&
    /(enter|return)$/i.test(intent.key) &&
    (element.tag === 'input' || !intent.key.includes('+'));
  return isEnter ? { element, isEnter } : undefined;
}

/** Enter in a text area breaks the line, and sends no form. */
export const submitsForm = ({ element, isEnter }: Press): boolean =>
  isEnter ? element.form !== undefined && element.tag === 'input' : element.form?.submits === true;

export const postsForm = ({ form }: PageElement): boolean => form?.submits === true && form.method === 'post';

/** A form that a script sends has no method or address of its own, and may do anything. */
export const onlyNavigates = ({ form, frameUrl }: PageElement): boolean =>
  form?.method === 'get' && form.action !== frameUrl;

/** The name of the button that does the work. */
export const buttonNameOf = ({ element, isEnter }: Press): string =>
  isEnter ? (element.form?.submitName ?? '') : element.name;
