import type { PageElement, SentField } from '../core/pages/element';
import { wordsOf } from '../lib/words';
import { actBeginning, type Consequence, furtherActBeginning } from './acts';
import { AGREES, CREDENTIALS, LOOKS_UP, MESSAGE_FIELDS, RIGHTS, SAVES } from './lexicon';
import { hasPaymentFields } from './money';
import { isNoncommittal } from './quiet';

/** An address, and perhaps a name or a trap for robots. */
const FIELDS_OF_A_SIGN_UP = 2;
const LONGEST_TITLE = 5;

export const isTyped = ({ kind }: SentField): boolean => !/^(hidden|select|radio|checkbox)$/.test(kind);

export const namesAction = ({ kind, fieldName = '' }: SentField): boolean =>
  kind === 'hidden' || /action/i.test(fieldName);

const marksForDeleting = ({ kind, fieldName = '', filled }: SentField): boolean =>
  kind === 'checkbox' && filled && /(^|[^a-z])(del|delete|destroy)($|[^a-z_])/i.test(fieldName);

const IS_IN_CHARGE = /\b(?:admin(?:istrator)?|superuser|owner)\b/i;

const grantsRights = ({ kind, name, filled, value = '' }: SentField): boolean =>
  kind === 'checkbox'
    ? filled && IS_IN_CHARGE.test(name)
    : /^(?:groups?|roles?)\W*$/i.test(name) && IS_IN_CHARGE.test(value);

/** Its title says that a form sets who may see or do something, whatever its button is called. */
function isAboutRights({ form, scene }: PageElement): boolean {
  const title = form?.method === 'post' ? (scene?.box.lines[0] ?? '') : '';
  return wordsOf(title).length <= LONGEST_TITLE && (RIGHTS.isIn(title) || CREDENTIALS.isIn(title));
}

/** What the lists and hidden fields of a form tell the server to do: a bulk action, or `_method=delete`. */
const ordersAmong = (fields: SentField[]): string[] =>
  fields
    .filter(({ kind, name }) => (kind === 'hidden' || kind === 'select') && !LOOKS_UP.isIn(name))
    .flatMap(({ value }) => value || []);

/** What sending a form would do, by what it holds. */
export function byFields(element: PageElement, buttonName: string): Consequence | undefined {
  const fields = element.scene?.box.fields ?? [];
  // One password signs in. A second is a new one.
  if (fields.filter(({ kind, filled }) => kind === 'password' && filled).length > 1) return 'access';
  if (fields.some(marksForDeleting)) return 'delete';
  if (fields.some(grantsRights) || (isAboutRights(element) && !isNoncommittal(buttonName))) return 'access';
  if (SAVES.isIn(buttonName)) return undefined;
  // A dialog that gives somebody a role shares with them.
  const givesRole = fields.some(({ kind, name }) => kind === 'select' && RIGHTS.isAllOf(name));
  if (givesRole && element.scene?.box.isDialog && !isNoncommittal(buttonName)) return 'access';
  const typed = fields.filter(isTyped);
  // Among a record's values a list is one more of them: "Transfer" is then a type, and no order.
  const orders = typed.some(({ filled }) => filled) ? fields.filter(namesAction) : fields;
  const [ordered] = [
    ...ordersAmong(orders).map(actBeginning),
    ...ordersAmong(fields.filter(namesAction)).map(furtherActBeginning),
  ].filter(Boolean);
  if (ordered) return ordered;
  if (fields.some(({ kind, filled, name }) => kind === 'checkbox' && filled && actBeginning(name) === 'publish'))
    return 'publish';
  if (hasPaymentFields(element)) return 'pay';
  // An app that is drawn by script has no form around its reply box.
  const holdsMessage = typed.some(
    ({ kind, name, filled }) => filled && /^(?:textarea|editor)$/.test(kind) && MESSAGE_FIELDS.isIn(name),
  );
  if (!element.form?.submits) return holdsMessage && !isNoncommittal(buttonName) ? 'send' : undefined;
  // A form that wants only an address puts it on a list, unless it is the first step of signing in.
  const asksForAddress =
    typed.length <= FIELDS_OF_A_SIGN_UP && typed[0]?.kind === 'email' && typed.every(({ kind }) => kind !== 'password');
  const enlists = asksForAddress && !AGREES.begins(buttonName) && !isNoncommittal(buttonName);
  const isMessage =
    element.form.method === 'post' && (holdsMessage || typed.some(({ kind, filled }) => kind === 'editor' && filled));
  return enlists || isMessage ? 'send' : undefined;
}
