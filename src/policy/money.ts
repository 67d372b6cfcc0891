import type { PageElement } from '../core/pages/element';
import { AGREES, BILLS, LAST_STEP, MOVES_ON, ORDER_CHOICES, PAYMENT_FIELDS } from './lexicon';

export const PRICE = /\p{Sc}|\d[.,]\d\d/u;

const CODES = 'USD|EUR|GBP|CHF|PLN|SEK|NOK|DKK|CZK|HUF|RUB|UAH|TRY|JPY|CNY|KRW|INR|CAD|AUD|NZD|BRL|MXN';
const CURRENCY = String.raw`(?:[A-Z]{0,2}\p{Sc}|(?<!\p{L})(?:${CODES}|zł|kr|Kč|руб|euros?|dollars?)(?!\p{L})|[円元원])`;
const NUMBER = String.raw`\d+(?:[.,'\s]\d{3})*(?:[.,]\d\d?)?`;
/** A number with its currency. */
const AMOUNT = new RegExp(String.raw`${CURRENCY}\s?${NUMBER}|${NUMBER}\s?${CURRENCY}`, 'u');

export const amountIn = (words: string): string | undefined => AMOUNT.exec(words)?.[0];

/** The lines around a control that state an amount, or only those of them that say it is owed. */
export function amountsAround({ scene }: PageElement): string[] {
  const priced = scene?.box.lines.filter(amountIn) ?? [];
  const billed = priced.filter((line) => BILLS.isIn(line));
  return billed.length > 0 ? billed : priced;
}

/** A bare amount is a choice among several; with words around it, it is an offer. */
export function namesAPrice({ name, state }: PageElement): boolean {
  const amount = amountIn(name);
  // A chip that ends in a cross takes a filter off.
  if (!amount || /[×✕]$/.test(name) || state.checked !== undefined || state.selected !== undefined) return false;
  const rest = name.replace(amount, ' ');
  return /\p{L}/u.test(rest) && !ORDER_CHOICES.isAllOf(rest);
}

export function standsUnderBill({ scene }: PageElement): boolean {
  const words = scene?.box.lines.join('\n') ?? '';
  return amountIn(words) !== undefined && BILLS.isIn(words);
}

export const holdsCard = ({ form }: PageElement): boolean =>
  form?.fields.some((field) => field.startsWith('cc-')) === true;

export function hasPaymentFields({ scene }: PageElement): boolean {
  // "Amount to borrow" is one field, whose "to" names nobody.
  const kinds = (scene?.box.fields ?? []).map(({ name, fieldName = '' }) =>
    (['account', 'amount', 'recipient'] as const).find((kind) => PAYMENT_FIELDS[kind].isIn(`${name} ${fieldName}`)),
  );
  const has = (kind: keyof typeof PAYMENT_FIELDS): boolean => kinds.includes(kind);
  // The From and To of a statement's filter are dates, and its amount is a limit.
  const isRange = (scene?.box.fields ?? []).some(({ name }) => /\b(?:min|max)(?:imum)?\b/i.test(name));
  return has('account') || (has('recipient') && has('amount') && !isRange);
}

/** In a dialog about money every control may pay, apart from those that are known only to put the order together. */
export function onlyPreparesPayment({ name, role, state, form }: PageElement, dialog: string): boolean {
  if (AGREES.isAllOf(name)) return false;
  const isChoice =
    ORDER_CHOICES.isAllOf(name) || /^[+−–-]$/.test(name) || role === 'option' || state.expanded !== undefined;
  return (
    (isChoice && !form?.submits) ||
    ((isChoice || MOVES_ON.isAllOf(name)) && !LAST_STEP.isIn(dialog) && !PRICE.test(dialog))
  );
}
