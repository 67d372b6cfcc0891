import type { PageElement, Use } from '../../core/pages/element';

/** The most typical comes first. */
type Roles = [string, ...string[]];

const FIELDS: Roles = ['textbox', 'searchbox', 'combobox', 'spinbutton', 'slider'];
const LISTS: Roles = ['combobox', 'listbox', 'radiogroup'];
const TOGGLES: Roles = ['checkbox', 'switch', 'radio', 'menuitemcheckbox', 'menuitemradio'];

/** The words that people put beside a name to say what kind of control it is, and the roles that each covers. */
const ROLE_WORDS: [words: string, roles: Roles][] = [
  ['radio button|radio', ['radio', 'menuitemradio']],
  ['check ?box|tick ?box|toggle|switch', TOGGLES],
  ['drop[- ]?down(?: list| menu)?|combo ?box|select|list ?box|picker', LISTS],
  ['text ?(?:box|field|area|input)|input(?: field| box)?|field|editor|searchbox', FIELDS],
  ['box|bar', [...FIELDS, ...TOGGLES]],
  ['button|btn', ['button']],
  ['icon', ['button', 'link', 'img', 'image', 'generic']],
  ['(?:hyper)?link', ['link']],
  ['tab', ['tab']],
  ['menu ?item|menu entry', ['menuitem', 'menuitemcheckbox', 'menuitemradio']],
  ['option', ['option', 'radio', 'menuitem']],
  ['slider', ['slider']],
  ['image|picture', ['img', 'image']],
];

export const ROLE_WORD = ROLE_WORDS.map(([words]) => words).join('|');

export function rolesOf(word: string): Roles {
  return ROLE_WORDS.find(([words]) => new RegExp(`^(?:${words})s?$`, 'i').test(word))?.[1] ?? [word.toLowerCase()];
}

export function hasRole(element: PageElement, roles: readonly string[]): boolean {
  return roles.includes(element.role) || (roles.includes('textbox') && Boolean(element.state.editable));
}

const isInput = ({ tag, type }: PageElement): boolean =>
  tag === 'textarea' || (tag === 'input' && !/^(button|submit|reset|image|file)$/.test(type ?? ''));

/** Whether an element is of the kind that a use is meant for. Disabled ones count: the action refuses them by name. */
export function isMadeFor(element: PageElement, use: Use): boolean {
  switch (use) {
    case 'type':
      return isInput(element) || hasRole(element, [...FIELDS, ...LISTS, ...TOGGLES]);
    case 'select':
      return element.tag === 'select' || hasRole(element, LISTS);
    case 'check':
      return hasRole(element, TOGGLES) || element.state.checked !== undefined;
    case 'upload':
      return element.type === 'file';
    default:
      return true;
  }
}
