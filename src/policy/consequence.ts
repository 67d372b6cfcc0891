import type { PageElement } from '../core/element';
import type { Intent } from '../core/intent';
import { splitCamelCase, wordsOf } from '../core/words';
import {
  ACTS,
  AGREES,
  BACKS_OUT,
  LAST_STEP,
  LOOKS_UP,
  MAY_PUBLISH,
  MESSAGE_FIELDS,
  MOVES_ON,
  ORDER_CHOICES,
  PLACES,
  SECTIONS,
  STAKES,
  VIEW_SETTINGS,
} from './lexicon';

export type Consequence = keyof typeof ACTS | 'upload';

export interface Circumstances {
  pageUrl?: string;
  /** The run has typed something, which a "Reply" or "Post" would now send. */
  hasTyped?: boolean;
}

const ACT_NAMES = Object.keys(ACTS) as (keyof typeof ACTS)[];
const INERT_ROLES = /^(textbox|searchbox|combobox|listbox|checkbox|radio|slider|spinbutton|tab|heading|treeitem)$/;
/** A longer name is a headline or a row, such as "Why we buy things", not an order. */
const LONGEST_ORDER = 8;
const LONGEST_ORDER_IN_A_LINK = 4;

const PRICE = /\p{Sc}|\d[.,]\d\d/u;
const READING = /\/(wiki|docs?|help|blog|articles?|questions)\//;

const actNamedIn = (text: string): Consequence | undefined => ACT_NAMES.find((act) => ACTS[act].isIn(text));
const stakeNamedIn = (text: string): Consequence | undefined =>
  (['delete', 'pay'] as const).find((stake) => STAKES[stake].isIn(text));

/** The parts of an address that can be an order, as in `/posts/7/delete` or `?action=pay`, but no article's slug. */
function ordersIn(address: string): string {
  if (!URL.canParse(address, 'http://page')) return '';
  const { pathname, searchParams } = new URL(address, 'http://page');
  const values = [...searchParams]
    .filter(([key]) => /^(action|do|op|cmd|_?method|mode)$/i.test(key))
    .map(([, value]) => value);
  return [...pathname.split('/').slice(-2), ...values]
    .map(splitCamelCase)
    .filter((part) => wordsOf(part).length <= 2)
    .join(' / ');
}

/** Of addresses that act merely by being visited. */
export function consequenceOfVisit(address: string): Consequence | undefined {
  return READING.test(address) ? undefined : actNamedIn(ordersIn(address));
}

/** "Buy" in a site's menu names a section. A link that buys has to say what: by a number, a query or a price beside it. */
function leadsToSection({ name, locators: { href = '' }, dialog, context = '' }: PageElement): boolean {
  if (!SECTIONS.isAllOf(name) || dialog || PRICE.test(context) || !URL.canParse(href, 'http://page')) return false;
  const { pathname, search } = new URL(href, 'http://page');
  const saysMore = (part: string): boolean =>
    /\d/.test(part) || (!SECTIONS.isAllOf(part) && (LAST_STEP.isIn(part) || actNamedIn(part) !== undefined));
  return !search && !pathname.split('/').some(saysMore);
}

function byName(element: PageElement, { hasTyped }: Circumstances): Consequence | undefined {
  const { name, role, locators, form, dialog } = element;
  if (VIEW_SETTINGS.isAllOf(name)) return undefined;
  const length = wordsOf(name).length;
  const leadsSomewhere = role === 'link' && /^(?!#|javascript:).+[^#]$/.test(locators.href ?? '');
  if (leadsSomewhere) {
    if (READING.test(locators.href!) || PLACES.isAllOf(name) || leadsToSection(element)) return undefined;
    const act =
      length <= LONGEST_ORDER_IN_A_LINK ? ACT_NAMES.find((candidate) => ACTS[candidate].begins(name)) : undefined;
    return act ?? consequenceOfVisit(locators.href!);
  }
  // An icon has only its markup to go by.
  const markup = splitCamelCase(
    [locators.testId, locators.id, locators.fieldName, ...(locators.classes ?? [])].join(' '),
  );
  const act = length <= LONGEST_ORDER || role === 'button' ? actNamedIn(length > 0 ? name : markup) : undefined;
  if (act) return act;
  const hasSomethingToSend = hasTyped || form?.submits || dialog || (role === 'button' && /^post\b/i.test(name));
  return hasSomethingToSend && length <= 3 && MAY_PUBLISH.isIn(name) ? 'publish' : undefined;
}

function bySubmitting(
  { form }: PageElement,
  buttonName: string,
  { pageUrl = '' }: Circumstances,
): Consequence | undefined {
  if (!form) return undefined;
  if (form.fields.some((field) => field.startsWith('cc-'))) return 'pay';
  const addressed = form.action === pageUrl ? undefined : actNamedIn(ordersIn(form.action));
  if (addressed) return addressed;
  if (LOOKS_UP.begins(buttonName) || form.fields.includes('search')) return undefined;
  const isPost = form.method.toLowerCase() === 'post';
  const atStake = isPost ? stakeNamedIn(ordersIn(form.action)) : undefined;
  if (atStake) return atStake;
  if (form.fields.includes('file')) return 'upload';
  return isPost && form.fields.includes('textarea') ? 'send' : undefined;
}

/** In a dialog about money every control may pay, apart from those that are known only to put the order together. */
function onlyPreparesPayment({ name, role, state, form }: PageElement, dialog: string): boolean {
  if (AGREES.isAllOf(name)) return false;
  const isChoice =
    ORDER_CHOICES.isAllOf(name) || /^[+−–-]$/.test(name) || role === 'option' || state.expanded !== undefined;
  return (
    (isChoice && !form?.submits) ||
    ((isChoice || MOVES_ON.isAllOf(name)) && !LAST_STEP.isIn(dialog) && !PRICE.test(dialog))
  );
}

function byDialog(element: PageElement, dialog: string): Consequence | undefined {
  const stake = stakeNamedIn(dialog);
  if (stake) return stake === 'pay' && onlyPreparesPayment(element, dialog) ? undefined : stake;
  return (['send', 'publish'] as const).find((act) => ACTS[act].begins(dialog));
}

function ofActivating(element: PageElement, circumstances: Circumstances): Consequence | undefined {
  const { name, role, form, context = '', state } = element;
  const dialog = /cookie/i.test(element.dialog ?? '') ? undefined : element.dialog;
  if (INERT_ROLES.test(role) || state.editable) return undefined;
  // A button that submits does so whatever it is called.
  const own =
    byName(element, circumstances) ?? (form?.submits ? bySubmitting(element, name, circumstances) : undefined);
  if (own) return own;
  if (BACKS_OUT.isAllOf(name) || (role === 'link' && !(dialog && AGREES.begins(name)))) return undefined;
  if (dialog) return byDialog(element, dialog);
  // "Yes" or "Confirm" means whatever the text beside it asks.
  return AGREES.begins(name) && !MOVES_ON.isAllOf(name) ? (actNamedIn(context) ?? stakeNamedIn(context)) : undefined;
}

function ofEnterIn(field: PageElement, circumstances: Circumstances): Consequence | undefined {
  const buttonName = field.form?.submitName ?? '';
  const label = `${field.name} ${field.locators.placeholder ?? ''}`;
  if (field.role === 'searchbox' && !field.form) return undefined;
  const isMessage = MESSAGE_FIELDS.isIn(label) && !LOOKS_UP.isIn(label) && !/code/i.test(label);
  return (
    actNamedIn(buttonName) ??
    (MAY_PUBLISH.isIn(buttonName) ? 'publish' : undefined) ??
    bySubmitting(field, buttonName, circumstances) ??
    (isMessage ? 'send' : undefined)
  );
}

function ofKey(key: string, element: PageElement | undefined, circumstances: Circumstances): Consequence | undefined {
  const isField = element !== undefined && (element.state.editable === true || INERT_ROLES.test(element.role));
  if (/(control|ctrl|meta|cmd|command)\+.*(enter|return)$/i.test(key)) return 'send';
  if (/(^|\+)(delete|del)$/i.test(key)) return isField ? undefined : 'delete';
  if (!element || !/(^|\+)(enter|return|numpadenter|space| )$/i.test(key)) return undefined;
  if (!isField) return ofActivating(element, circumstances);
  // Shift+Enter breaks a line in an editor, but sends the form of a one-line field.
  const isEnter = /(enter|return)$/i.test(key) && (element.tag === 'input' || !key.includes('+'));
  return isEnter ? ofEnterIn(element, circumstances) : undefined;
}

/** What an act on a page would do that cannot be taken back, judged from the control, its form and its dialog. */
export function consequenceOf(intent: Intent, circumstances: Circumstances = {}): Consequence | undefined {
  switch (intent.kind) {
    case 'activate':
      return ofActivating(intent.element, circumstances);
    case 'enter':
      // A list of bulk actions may act as soon as one is chosen.
      if (intent.element.state.options && ACTS.delete.begins(intent.value)) return 'delete';
      return intent.submits ? ofEnterIn(intent.element, circumstances) : undefined;
    case 'key':
      return ofKey(intent.key, intent.element, circumstances);
    case 'upload':
      return 'upload';
    default:
      return undefined;
  }
}
