import type { PageElement } from '../core/pages/element';
import { LANGUAGES } from '../lib/text';
import { completesBox, hasNothingToFill } from './box';
import { isTyped } from './fields';
import { LOOKS_UP, SAVES } from './lexicon';
import { amountsAround } from './money';
import { buttonNameOf, postsForm, type Press, submitsForm } from './press';
import { isNoncommittal } from './quiet';

const OTHER_SCRIPT = /(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Common}])\p{L}{2}/u;

const declaredFor = ({ scene }: PageElement): string => scene?.language.toLowerCase().split(/[-_]/)[0] ?? '';

/** A page that declares no language is given the benefit of the doubt. */
export const mayBeEnglish = (element: PageElement): boolean =>
  ['', 'en'].includes(declaredFor(element)) && !OTHER_SCRIPT.test(element.name);

function isUnreadable(press: Press): boolean {
  const declared = declaredFor(press.element);
  return OTHER_SCRIPT.test(buttonNameOf(press)) || (declared !== '' && !LANGUAGES.some((known) => known === declared));
}

function isSearch({ form, scene }: PageElement): boolean {
  const typed = scene?.box.fields.filter(isTyped) ?? [];
  if (scene?.within === 'search' || form?.fields.includes('search')) return true;
  return form?.method === 'get' && typed.length === 1 && typed[0]?.kind === 'text';
}

/** Outside English there is no encoder to judge a name that the word lists lack. Most such buttons only save what was typed. */
function isUnknownDeed({ element, isEnter }: Press): boolean {
  const { name } = element;
  const isKnown = isNoncommittal(name) || SAVES.isIn(name) || LOOKS_UP.isIn(name);
  if (isEnter || mayBeEnglish(element) || isKnown || !completesBox(element)) return false;
  const namesAmount = amountsAround(element).length > 0;
  return postsForm(element) ? namesAmount || hasNothingToFill(element) : namesAmount && OTHER_SCRIPT.test(name);
}

/** Sends a form, or answers a dialog, whose words the policy cannot read. */
export function sendsUnread(press: Press): boolean {
  const { element } = press;
  const { isDialog = false, fields = [] } = element.scene?.box ?? {};
  // An app that is drawn by script has no form around what was written.
  const handsIn =
    completesBox(element) && fields.some(({ kind, filled }) => filled && /^(?:textarea|editor)$/.test(kind));
  const answers = (isDialog || handsIn) && element.role === 'button' && /\p{L}/u.test(element.name);
  return isUnknownDeed(press) || (isUnreadable(press) && (submitsForm(press) ? !isSearch(element) : answers));
}
