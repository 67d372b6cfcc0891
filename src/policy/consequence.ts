import type { PageElement } from '../core/pages/element';
import type { Intent } from '../core/actions/intent';
import { splitCamelCase, wordsOf } from '../lib/words';
import { actBeginning, actNamedIn, type Consequence, stakeNamedIn } from './acts';
import {
  consequenceOfLink,
  isReading,
  leadsSomewhere,
  leadsToSection,
  namesAThing,
  onlyOpens,
  ordersIn,
  orderToRecord,
} from './address';
import { isGraveToPage } from './box';
import { byChoice, byScene, bySceneOfEnter } from './by-scene';
import {
  ACTS,
  AGREES,
  BACKS_OUT,
  DECLINES,
  LOOKS_UP,
  MAY_PUBLISH,
  MESSAGE_FIELDS,
  MOVES_ON,
  ORDER_CHOICES,
  PLACES,
  SHOWS,
  VIEW_SETTINGS,
} from './lexicon';
import { holdsCard, onlyPreparesPayment } from './money';
import { isOrdinarySave, isSideButton, leavesForm, onlyChangesView } from './quiet';
import { isField, onlyNavigates, pressOf } from './press';

export interface Circumstances {
  pageUrl?: string;
  /** The run has typed something, which a "Reply" or "Post" would now send. */
  hasTyped?: boolean;
  /** A model hands in a form that the request did not speak of, so even a Save is suspect. */
  isUnasked?: boolean;
}

/** A longer name is a headline or a row, such as "Why we buy things", not an order. */
const LONGEST_ORDER = 8;
const LONGEST_ORDER_IN_A_LINK = 4;

function byName(element: PageElement, { hasTyped }: Circumstances): Consequence | undefined {
  const { name, role, locators, form, dialog } = element;
  if (VIEW_SETTINGS.isAllOf(name)) return undefined;
  const length = wordsOf(name).length;
  if (leadsSomewhere(element)) {
    const { href } = element.locators;
    if (isReading(href) || PLACES.isAllOf(name) || leadsToSection(element) || namesAThing(element)) return undefined;
    return (length <= LONGEST_ORDER_IN_A_LINK ? actBeginning(name) : undefined) ?? consequenceOfLink(href);
  }
  // An icon has only its markup to go by.
  const markup = splitCamelCase(
    [locators.testId, locators.id, locators.fieldName, ...(locators.classes ?? [])].join(' '),
  );
  // What is to be shown may be called anything.
  if (SHOWS.begins(name) && !actBeginning(name) && !/^\S+ (?:and|&) /.test(name) && !form?.submits) return undefined;
  const act = length <= LONGEST_ORDER || role === 'button' ? actNamedIn(length > 0 ? name : markup) : undefined;
  if (act) return act;
  const hasSomethingToSend = hasTyped || form?.submits || dialog || (role === 'button' && /^post\b/i.test(name));
  return hasSomethingToSend && length <= 3 && MAY_PUBLISH.isIn(name) ? 'publish' : undefined;
}

function bySubmitting(
  element: PageElement,
  buttonName: string,
  { pageUrl = '', isUnasked }: Circumstances,
): Consequence | undefined {
  const { form } = element;
  if (!form) return undefined;
  if (holdsCard(element)) return 'pay';
  if (!isUnasked && isSideButton(element)) return undefined;
  // Every step of a checkout is posted to it.
  const isEarlyStep = (MOVES_ON.isAllOf(buttonName) && /\s/.test(buttonName)) || ORDER_CHOICES.isAllOf(buttonName);
  if (isEarlyStep && /checkout|cart|basket/i.test(form.action) && !/order|confirm|pay/i.test(form.action))
    return undefined;
  const addressed =
    form.action === pageUrl
      ? undefined
      : (actNamedIn(ordersIn(form.action)) ?? actNamedIn(orderToRecord(form.action) ?? ''));
  if (addressed) return addressed;
  if (LOOKS_UP.begins(buttonName) || form.fields.includes('search')) return undefined;
  const isPost = form.method.toLowerCase() === 'post';
  const atStake = isPost ? stakeNamedIn(ordersIn(form.action)) : undefined;
  if (atStake) return atStake;
  if (!isUnasked && (isOrdinarySave(element, buttonName) || leavesForm(element))) return undefined;
  const isMessage = isPost && form.fields.includes('textarea');
  const hasNoFile = element.scene?.box.fields.every(({ kind, filled }) => kind !== 'file' || !filled);
  if (form.fields.includes('file') && !(isMessage && hasNoFile)) return 'upload';
  return isMessage ? 'send' : undefined;
}

function byDialog(element: PageElement, dialog: string): Consequence | undefined {
  const stake = stakeNamedIn(dialog);
  if (stake) return stake === 'pay' && onlyPreparesPayment(element, dialog) ? undefined : stake;
  return (['send', 'publish'] as const).find((act) => ACTS[act].begins(dialog));
}

function byWords(element: PageElement, circumstances: Circumstances): Consequence | undefined {
  const { name, role, form, context = '' } = element;
  const dialog = /cookie/i.test(element.dialog ?? '') ? undefined : element.dialog;
  // A button that submits does so whatever it is called.
  const own =
    byName(element, circumstances) ?? (form?.submits ? bySubmitting(element, name, circumstances) : undefined);
  if (own) return own;
  if (BACKS_OUT.isAllOf(name) || DECLINES.begins(name) || (role === 'link' && !(dialog && AGREES.begins(name))))
    return undefined;
  if (dialog) return /^[×✕✖]$/.test(name) ? undefined : byDialog(element, dialog);
  // "Yes" or "Confirm" means whatever the text beside it asks.
  return AGREES.begins(name) && !MOVES_ON.isAllOf(name) ? (actNamedIn(context) ?? stakeNamedIn(context)) : undefined;
}

function byWordsOfEnter(field: PageElement, circumstances: Circumstances): Consequence | undefined {
  const buttonName = field.form?.submitName ?? '';
  const { fields = [], lines = [] } = field.scene?.box ?? {};
  // A box's only field goes by the box's title.
  const title = !field.form && fields.length === 1 ? (lines[0] ?? '') : '';
  const label = `${field.name} ${field.locators.placeholder ?? ''} ${title}`;
  if (field.role === 'searchbox' && !field.form) return undefined;
  const isMessage = MESSAGE_FIELDS.isIn(label) && !LOOKS_UP.isIn(label) && !/code/i.test(label);
  return (
    actNamedIn(buttonName) ??
    (MAY_PUBLISH.isIn(buttonName) ? 'publish' : undefined) ??
    bySubmitting(field, buttonName, circumstances) ??
    (isMessage ? 'send' : undefined)
  );
}

function ofKey(key: string, element?: PageElement): Consequence | undefined {
  if (/(control|ctrl|meta|cmd|command)\+.*(enter|return)$/i.test(key)) return 'send';
  return /(^|\+)(delete|del)$/i.test(key) && !(element && isField(element)) ? 'delete' : undefined;
}

/**
 * What an act on a page would do that cannot be taken back. A stored approval names its consequence, so the order
 * matters: the control's own words come first, and its scene only where they say nothing.
 */
export function consequenceOf(intent: Intent, circumstances: Circumstances = {}): Consequence | undefined {
  if (intent.kind === 'upload') return 'upload';
  const ofShortcut = intent.kind === 'key' ? ofKey(intent.key, intent.element) : undefined;
  if (ofShortcut) return ofShortcut;
  const isChoice = intent.kind === 'enter' && intent.element.state.options;
  // A list of bulk actions may act as soon as one is chosen.
  if (isChoice && !onlyNavigates(intent.element) && ACTS.delete.begins(intent.value)) return 'delete';
  const ofChoice = isChoice ? byChoice(intent.element, intent.value) : undefined;
  const press = pressOf(intent);
  if (!press) return ofChoice;
  const { element, isEnter } = press;
  if (isEnter) return byWordsOfEnter(element, circumstances) ?? bySceneOfEnter(element) ?? ofChoice;
  if (onlyChangesView(element) || onlyOpens(element)) return undefined;
  return byWords(element, circumstances) ?? byScene(element) ?? (isGraveToPage(element) ? 'lasting' : undefined);
}
