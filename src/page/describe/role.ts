import { type Drawn, drawn, HEADINGS } from './drawn';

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
  ...[...HEADINGS].map((tag) => [tag, 'heading'] as const),
  ['img', 'img'],
  ['td', 'cell'],
  ['th', 'columnheader'],
  ['tr', 'row'],
  ['li', 'listitem'],
]);

export const writtenRole = (part: Drawn): string | undefined =>
  part.isBare ? undefined : part.attribute('role')?.trim().toLowerCase().split(/\s/)[0];

const isEditingHost = (element: Element): boolean =>
  element instanceof HTMLElement && element.isContentEditable && !element.parentElement?.isContentEditable;

function nativeRole({ element, tag, attributes, isBare }: Drawn): string | undefined {
  switch (tag) {
    case 'a':
    case 'area':
      return attributes.includes('href') || attributes.includes('xlink:href') ? 'link' : undefined;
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
      return attributes.includes('controls') ? tag : undefined;
    case 'body':
      return isEditingHost(element) || document.designMode === 'on' ? 'textbox' : undefined;
    default:
      return !isBare && attributes.includes('contenteditable') && isEditingHost(element) ? 'textbox' : undefined;
  }
}

/** The role of an element that is certainly a control. */
export const certainRole = (part: Drawn, written = writtenRole(part)): string | undefined =>
  written && WIDGET_ROLES.has(written) ? written : nativeRole(part);

export const controlRole = (element: Element): string | undefined => certainRole(drawn(element));

/** The role of an element that nothing marks as a control. */
export const contentRole = (element: Element): string =>
  writtenRole(drawn(element)) || (CONTENT_ROLES.get(element.localName) ?? 'text');

const VALUE_ROLES = new Set(
  'textbox searchbox combobox listbox slider spinbutton file scrollable video audio'.split(' '),
);

/** Controls whose content is their value, not their name. */
export const holdsValue = (role: string): boolean => VALUE_ROLES.has(role);
