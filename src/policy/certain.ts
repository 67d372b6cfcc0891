import type { Intent } from '../core/actions/intent';
import type { PageElement } from '../core/pages/element';
import { wordsOf } from '../lib/words';
import { actBeginning, actNamedIn, namesForeignAct, stakeNamedIn } from './acts';
import { leadsSomewhere, ordersIn } from './address';
import { completesBox } from './box';
import { byAddress, byIcon } from './by-scene';
import { AGREES, CONSENTS, MOVES_ON, PLACES } from './lexicon';
import { hasPaymentFields, holdsCard, namesAPrice, standsUnderBill } from './money';
import { buttonNameOf, pressOf, submitsForm } from './press';
import { isNoncommittal } from './quiet';

/** A longer name may be a title that reads like an order. */
const LONGEST_PLAIN_ORDER = 3;

/** The page takes the act for grave, and need not say what it is. */
const ASKS_IF_SURE = /\bare you sure\b/i;

const goesThrough = (name: string): boolean =>
  CONSENTS.begins(name) || /^submit\b/i.test(name) || (AGREES.isAllOf(name) && !MOVES_ON.isAllOf(name));

function isPlainOrder({ name, role, form, scene }: PageElement): boolean {
  if (role === 'switch' || scene?.within === 'filters' || PLACES.isAllOf(name)) return false;
  if (CONSENTS.begins(name)) return actNamedIn(name) !== undefined;
  const isNoTitle = wordsOf(name).length <= LONGEST_PLAIN_ORDER || form?.submits === true || scene?.isDanger === true;
  return isNoTitle && actBeginning(name) !== undefined;
}

/** Its address gives the order too, where a title that reads like one leads to a record. */
function linkActs(link: PageElement & { locators: { href: string } }): boolean {
  const { name, locators, scene } = link;
  if (CONSENTS.begins(name) || scene?.request) return true;
  const isOrdered = byAddress(link) !== undefined || actNamedIn(ordersIn(locators.href)) === 'delete';
  return isOrdered && wordsOf(name).length <= LONGEST_PLAIN_ORDER;
}

function takesMoney(element: PageElement): boolean {
  const { name, scene } = element;
  const isLastWord =
    goesThrough(name) || (scene?.box.isDialog === true && completesBox(element) && !isNoncommittal(name));
  const paysBill = isLastWord && standsUnderBill(element);
  return holdsCard(element) || paysBill || namesAPrice(element) || (goesThrough(name) && hasPaymentFields(element));
}

/** A lone OK only acknowledges. */
function agreesToWarning({ name, dialog = '', scene }: PageElement): boolean {
  const isAnswer = CONSENTS.begins(name) || (goesThrough(name) && scene?.box.buttons.length !== 0);
  const question = dialog || (scene?.box.lines.join(' ') ?? '');
  return isAnswer && (stakeNamedIn(question) === 'delete' || ASKS_IF_SURE.test(question));
}

/** Of the acts that the rules find a consequence in, those that always ask, whatever else the page says. */
export function isBeyondDoubt(intent: Intent): boolean {
  const press = pressOf(intent);
  // A file, a shortcut, a list that acts and Enter outside a form are known by how they are built.
  if (!press || (press.isEnter && !submitsForm(press))) return true;
  const element = { ...press.element, name: buttonNameOf(press) };
  // A page need not declare its language, and the classifier reads only English.
  if (namesForeignAct(element.name)) return true;
  if (leadsSomewhere(element)) return linkActs(element);
  const sendsFile = element.scene?.box.fields.some(({ kind, filled }) => kind === 'file' && filled);
  return (
    isPlainOrder(element) ||
    takesMoney(element) ||
    agreesToWarning(element) ||
    (sendsFile === true && !isNoncommittal(element.name)) ||
    (byIcon(element) ?? byAddress(element)) !== undefined
  );
}
