import type { Field, FieldKind, ReadBack } from '../../core/pages/page-engine';
import { activeElement, holds, shadowOf, tidy } from '../describe/dom';
import { isVisible } from '../describe/geometry';
import { controlRole } from '../describe/role';
import { isDisabled, isEditor, isReadonly, isSecret, isTextField, valueOf } from '../describe/state';
import { Refused } from './refusal';

const PICKERS = /^(?:date|time|datetime-local|month|week|range|color)$/;
const NATIVE_FIELDS = 'input:not([type=hidden]), textarea, select, [contenteditable=true], [contenteditable=""]';
const SHOWN_LIMIT = 200;

/** The field that an element stands for: a label's control, or the one field inside a wrapper or a web component. */
export function fieldOf(element: Element): Element {
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  if (element.matches(NATIVE_FIELDS) || isEditor(element)) return element;
  const role = controlRole(element);
  if (role && !/^(?:combobox|textbox|searchbox|spinbutton)$/.test(role)) return element;
  const inner = [...(shadowOf(element) ?? element).querySelectorAll(NATIVE_FIELDS)].filter(isVisible);
  return inner[0] && inner.length === 1 ? inner[0] : element;
}

function kindOf(field: Element): FieldKind {
  const role = controlRole(field) ?? '';
  if (field instanceof HTMLSelectElement) return 'list';
  if (field instanceof HTMLInputElement && PICKERS.test(field.type)) return 'picker';
  if (isTextField(field)) return field.readOnly && role === 'combobox' ? 'dropdown' : 'text';
  if (isEditor(field)) return 'editor';
  if (/checkbox|radio|switch/.test(role) || field.ariaPressed) return 'toggle';
  if (role === 'slider' || role === 'spinbutton') return 'slider';
  if (role === 'gridcell' || field.localName === 'td') return 'cell';
  return role === 'combobox' || role === 'listbox' || field.ariaHasPopup ? 'dropdown' : 'none';
}

function optionsOf(field: Element): Field['options'] {
  const list = field instanceof HTMLInputElement ? field.list : field instanceof HTMLSelectElement ? field : null;
  if (!list) return undefined;
  return Array.from(list.options, (option) => ({
    label: tidy(option.label) || option.value,
    value: option.value,
    disabled: option.matches(':disabled'),
    selected: option.selected,
  }));
}

export function describeField(element: Element): Field {
  const field = fieldOf(element);
  const typed = isTextField(field) ? field : undefined;
  return {
    kind: kindOf(field),
    type: typed?.type,
    maxLength: typed && typed.maxLength > 0 ? typed.maxLength : undefined,
    multiple: field instanceof HTMLInputElement || field instanceof HTMLSelectElement ? field.multiple : undefined,
    options: optionsOf(field),
  };
}

export function writable(element: Element): HTMLElement {
  const field = fieldOf(element);
  if (isDisabled(field)) throw new Refused('disabled');
  if (isReadonly(field)) throw new Refused('readonly');
  return field as HTMLElement;
}

export const hasFocus = (element: Element): boolean => holds(fieldOf(element), activeElement());

/** A plain `focus` starts a smooth scroll on many sites, which moves the next target from under the pointer. */
function focusAtOnce(field: HTMLElement): void {
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
}

export function focus(element: Element): void {
  const field = fieldOf(element) as HTMLElement;
  if (isDisabled(field)) throw new Refused('disabled');
  // The body of a frame is its active element even while the focus is in another frame.
  if (!holds(field, activeElement()) || field === document.body) focusAtOnce(field);
  const active = activeElement();
  // Keys go wherever the focus is, so without it they must not be sent.
  if (!holds(field, active) && !(active && isEditor(field) && holds(active, field))) throw new Refused('unfocused');
}

export function beginTyping(element: Element): void {
  const field = writable(element);
  focus(field);
  if (isTextField(field)) field.select();
  else getSelection()?.selectAllChildren(field);
}

function fire(field: Element, ...types: string[]): void {
  for (const type of types) field.dispatchEvent(new Event(type, { bubbles: true, composed: type === 'input' }));
}

/** The browser holds `change` back until the focus leaves, but taking the focus away would close any suggestions. */
export function endTyping(element: Element): boolean {
  const field = fieldOf(element);
  if (isTextField(field) && field === activeElement()) fire(field, 'change');
  return isEditor(field);
}

function hexColour(colour: string): string {
  const context = CSS.supports('color', colour) && new OffscreenCanvas(1, 1).getContext('2d');
  if (!context) return '';
  context.fillStyle = colour;
  return context.fillStyle;
}

export function setValue(element: Element, written: string): string {
  const field = writable(element) as HTMLInputElement;
  const value = field.type === 'color' ? hexColour(written.replace(/^(?=[\da-f]{6}$)/i, '#')) : written;
  // An input silently drops or bends a value that it cannot hold, so a copy tries it first.
  const trial = field.cloneNode() as HTMLInputElement;
  trial.value = value;
  const isHeld =
    field.type === 'range' ? value !== '' && Number(trial.value) === Number(value) : !trial.value === !written;
  const { rangeOverflow, rangeUnderflow } = trial.validity;
  if (!isHeld || rangeOverflow || rangeUnderflow || (field.type === 'color' && trial.value !== value)) {
    const limits = ['min', 'max', 'step'].filter((name) => field.hasAttribute(name));
    throw new Refused(
      'badValue',
      [field.type, ...limits.map((name) => `${name} ${field.getAttribute(name)}`)].join(', '),
    );
  }
  focusAtOnce(field);
  field.value = trial.value;
  fire(field, 'input', 'change');
  return trial.value;
}

export function selectOptions(element: Element, positions: number[]): void {
  const list = writable(element) as HTMLSelectElement;
  focusAtOnce(list);
  if (list.multiple) for (const option of list.options) option.selected = positions.includes(option.index);
  else list.selectedIndex = positions[0] ?? -1;
  fire(list, 'input', 'change');
}

const essenceOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();

/** A mask may add or drop punctuation, but a number that loses its sign or its decimal point is another number. */
function isReformatted(expected: string, actual: string): boolean {
  if (!essenceOf(expected) || essenceOf(actual) !== essenceOf(expected)) return false;
  const [, minus, decimals] = /^([-−])?\d+(?:[.,](\d{1,2}))?$/.exec(expected.trim()) ?? [];
  return (!minus || /[-−(]/.test(actual)) && (!decimals || new RegExp(`[^\\d\\s]${decimals}\\D*$`).test(actual));
}

export function readBack(element: Element, expected: string): ReadBack {
  const field = fieldOf(element);
  const actual = valueOf(field);
  const shown = isSecret(field) ? undefined : tidy(actual).slice(0, SHOWN_LIMIT);
  if (tidy(actual) === tidy(expected)) return { match: 'same', shown };
  // What is left in a terminal's unseen field is not its content.
  if (!actual.trim() || !field.checkVisibility({ opacityProperty: true })) return { match: 'empty', shown };
  return { match: isReformatted(expected, actual) ? 'reformatted' : 'different', shown };
}
