import { attributeOf } from './dom';

const WIDGET_ROLES = new Set(
  (
    'button link checkbox radio switch textbox searchbox combobox listbox option menuitem menuitemcheckbox ' +
    'menuitemradio tab treeitem slider spinbutton gridcell'
  ).split(' '),
);

const INPUT_ROLES: Record<string, string> = {
  button: 'button',
  submit: 'button',
  reset: 'button',
  image: 'button',
  checkbox: 'checkbox',
  radio: 'radio',
  range: 'slider',
  number: 'spinbutton',
  search: 'searchbox',
  file: 'file',
};

const CONTENT_ROLES = new Map([
  ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, 'heading'] as const),
  ['img', 'img'],
  ['td', 'cell'],
  ['th', 'columnheader'],
  ['tr', 'row'],
  ['li', 'listitem'],
]);

export const writtenRole = (element: Element): string | undefined =>
  attributeOf(element, 'role')?.trim().toLowerCase().split(/\s/)[0];

export const isEditingHost = (element: Element): boolean =>
  element instanceof HTMLElement && element.isContentEditable && !element.parentElement?.isContentEditable;

function nativeRole(element: Element): string | undefined {
  switch (element.localName) {
    case 'a':
    case 'area':
      return element.hasAttribute('href') || element.hasAttribute('xlink:href') ? 'link' : undefined;
    case 'button':
    case 'summary':
      return 'button';
    case 'textarea':
      return 'textbox';
    case 'select': {
      const { multiple, size } = element as HTMLSelectElement;
      return multiple || size > 1 ? 'listbox' : 'combobox';
    }
    case 'input': {
      const { type, list } = element as HTMLInputElement;
      return type === 'hidden' ? undefined : list && type !== 'range' ? 'combobox' : (INPUT_ROLES[type] ?? 'textbox');
    }
    case 'video':
    case 'audio':
      return element.hasAttribute('controls') ? element.localName : undefined;
    case 'body':
      return isEditingHost(element) || document.designMode === 'on' ? 'textbox' : undefined;
    default:
      return attributeOf(element, 'contenteditable') !== null && isEditingHost(element) ? 'textbox' : undefined;
  }
}

/** The role of an element that is certainly a control. */
export function controlRole(element: Element): string | undefined {
  const written = writtenRole(element);
  return written && WIDGET_ROLES.has(written) ? written : nativeRole(element);
}

/** The role of an element that nothing marks as a control. */
export const contentRole = (element: Element): string =>
  writtenRole(element) || (CONTENT_ROLES.get(element.localName) ?? 'text');

/** Controls whose content is their value, not their name. */
export const holdsValue = (role: string): boolean =>
  /^(?:textbox|searchbox|combobox|listbox|slider|spinbutton|file|scrollable|video|audio)$/.test(role);
