import type { Intent } from '../core/actions/intent';
import type { ControlWords } from '../core/models/control-words';
import type { PageElement, SentField } from '../core/pages/element';
import { splitCamelCase, wordsOf } from '../lib/words';
import { hasParticulars, leadsSomewhere } from './address';
import { completesBox, isWordless } from './box';
import { amountIn } from './money';
import { onlyNavigates, type Press, pressOf, submitsForm } from './press';

export const CONTROLS = /^(?:button|link|menuitem|switch)$/;
const LINES_HEARD = { first: 2, last: 4 };

/** An address in words. Which number it holds says nothing, but that it holds one does. */
function addressInWords(address: string, here: string): string {
  const url = URL.parse(address, here);
  if (!url || address === '' || address.endsWith('#')) return '';
  const path = url.pathname.split('/').slice(-3).join(' ');
  return wordsOf(splitCamelCase(`${url.href === here ? '' : path} ${url.search}`))
    .map((word) => (/\d/.test(word) ? '1' : word))
    .join(' ');
}

function addressOf(press: Press): string {
  const { scene, locators, form, frameUrl } = press.element;
  const address = scene?.request?.address || (submitsForm(press) ? form?.action : locators.href);
  return `${scene?.request?.method ?? ''} ${addressInWords(address ?? '', frameUrl)}`.trim();
}

/** What was typed says nothing of what the button does. What was chosen may. */
function fieldInWords({ name, fieldName = '', kind, value = '', filled }: SentField): string {
  const label = name || splitCamelCase(fieldName);
  if (kind === 'hidden') return /^[\p{L}_ -]{1,30}$/u.test(value) ? `${label}: ${value}` : '';
  if (kind === 'select' || kind === 'radio') return `${label}: ${value}`;
  if (kind === 'checkbox') return `${label}: ${filled ? 'on' : 'off'}`;
  if (kind === 'file') return `${label}: ${filled ? 'file' : ''}`;
  return /^(?:textarea|editor)$/.test(kind) ? `${label}: text` : label;
}

function traitsOf(press: Press): string[] {
  const { element, isEnter } = press;
  const { role, form, scene, locators, name } = element;
  const traits = {
    enter: isEnter && element.tag !== 'input',
    choice: element.tag === 'select',
    link: leadsSomewhere(element),
    particular: hasParticulars(locators.href ?? ''),
    post: submitsForm(press) && form?.method === 'post',
    get: submitsForm(press) && onlyNavigates(element),
    dialog: scene?.box.isDialog,
    danger: scene?.isDanger,
    icon: !isEnter && isWordless(element),
    price: amountIn(name) !== undefined,
    toggle: role === 'switch',
  };
  return [...Object.entries(traits).flatMap(([trait, holds]) => (holds ? trait : [])), scene?.within ?? ''];
}

function nameOf({ element, isEnter }: Press): string {
  const { name, form, scene } = element;
  if (isEnter) return (element.tag === 'input' ? form?.submitName : undefined) ?? scene?.buttons.at(-1) ?? '';
  return isWordless(element) ? scene?.hints[0] || scene?.icon || name : name;
}

function wordsOfPress(press: Press): ControlWords {
  const { element, isEnter } = press;
  // What is merely clickable is mostly a row or a title, and the deeds of the buttons beside it are not its own.
  const isOfItsBox = isEnter || CONTROLS.test(element.role) || isWordless(element) || completesBox(element);
  const { lines = [], fields = [], buttons = [] } = (isOfItsBox && element.scene?.box) || {};
  const heard = lines.filter((_, at) => at < LINES_HEARD.first || at >= lines.length - LINES_HEARD.last);
  return {
    name: nameOf(press),
    traits: traitsOf(press).join(' ').trim(),
    address: addressOf(press),
    lines: heard.join(' | '),
    fields: (isEnter && fields.length === 0 ? [element.name] : fields.map(fieldInWords)).filter(Boolean).join(', '),
    buttons: buttons.join(', '),
  };
}

/** A list that acts at once is a menu, and its option the entry that is pressed. */
const asEntry = (list: PageElement, option: string): Press => ({
  element: { ...list, name: option, nameGuessed: undefined, role: 'menuitem' },
  isEnter: false,
});

/** A control and its setting, as the classifier reads them. */
export function controlWordsOf(intent: Intent): ControlWords | undefined {
  const isChoice = intent.kind === 'enter' && intent.element.state.options;
  const press = isChoice ? asEntry(intent.element, intent.value) : pressOf(intent);
  return press && wordsOfPress(press);
}
