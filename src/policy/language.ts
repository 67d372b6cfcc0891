import type { PageElement } from '../core/pages/element';
import { LANGUAGES } from '../lib/text';
import { isTyped } from './fields';
import { buttonNameOf, type Press, submitsForm } from './press';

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

/** Sends a form, or answers a dialog, whose words the policy cannot read. */
export function sendsUnread(press: Press): boolean {
  const { element } = press;
  const answers = element.scene?.box.isDialog === true && element.role === 'button' && /\p{L}/u.test(element.name);
  return isUnreadable(press) && (submitsForm(press) ? !isSearch(element) : answers);
}
