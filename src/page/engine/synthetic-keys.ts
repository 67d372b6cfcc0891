import type { KeyStroke } from '../../lib/keys';
import { activeElement } from '../describe/dom';
import { fieldsOf, isSubmitButton } from '../describe/form';
import { isVisible } from '../describe/geometry';
import { inOnePass } from '../describe/pass';
import { isDisabled, isEditor, isTextField } from '../describe/state';
import { survey } from '../describe/survey';
import { scroll } from './scroll';

const SCROLL_KEYS = {
  PageDown: ['down', null],
  PageUp: ['up', null],
  ArrowDown: ['down', 40],
  ArrowUp: ['up', 40],
  Home: ['top', null],
  End: ['bottom', null],
} as const;

const focused = (): HTMLElement => (activeElement() ?? document.body) as HTMLElement;

/** `execCommand` is the one way for a script to edit as typing does, but it leaves `beforeinput` out. */
function edit(command: string, inputType: string, data?: string): void {
  const event = new InputEvent('beforeinput', { inputType, data, bubbles: true, cancelable: true, composed: true });
  if (focused().dispatchEvent(event)) document.execCommand(command, false, data);
}

export function insertText(text: string): void {
  if (text) edit('insertText', 'insertText', text);
  else edit('delete', 'deleteContentBackward');
}

function moveFocus(from: Element, step: number): void {
  const stops = inOnePass(() =>
    survey()
      .map(({ element }) => element as HTMLElement)
      .filter((element) => element === from || (element.tabIndex >= 0 && !isDisabled(element) && isVisible(element))),
  );
  stops.at((stops.indexOf(from as HTMLElement) + step) % stops.length)?.focus();
}

function enter(target: HTMLElement): void {
  if (target instanceof HTMLTextAreaElement) return edit('insertLineBreak', 'insertLineBreak');
  if (isEditor(target)) return edit('insertParagraph', 'insertParagraph');
  if (target.matches('a[href], button, summary, input:is([type=submit], [type=button], [type=reset], [type=image])'))
    return target.click();
  if (!(target instanceof HTMLInputElement) || !target.form) return;
  const fields = fieldsOf(target.form);
  const submit = fields.find(isSubmitButton);
  if (submit) submit.click();
  else if (fields.filter(isTextField).length === 1) HTMLFormElement.prototype.requestSubmit.call(target.form);
}

function escape(): void {
  document.querySelector<HTMLElement>(':popover-open:not([popover=manual])')?.hidePopover();
  document.querySelector<HTMLDialogElement>('dialog:modal')?.requestClose();
}

/** What the browser itself would do for a trusted key. */
function actOn({ key, text, modifiers }: KeyStroke, target: HTMLElement): void {
  const types = isTextField(target) || isEditor(target);
  if (modifiers.includes('Control') || modifiers.includes('Meta')) {
    if (key === 'a') document.execCommand('selectAll');
  } else if (key === 'Enter') enter(target);
  else if (key === 'Tab') moveFocus(target, modifiers.includes('Shift') ? -1 : 1);
  else if (key === 'Escape') escape();
  else if (types && key === 'Backspace') edit('delete', 'deleteContentBackward');
  else if (types && key === 'Delete') edit('forwardDelete', 'deleteContentForward');
  else if (types && text) insertText(text);
  else if (key === ' ' && target.matches('button, summary, input')) target.click();
  else if (!types && key in SCROLL_KEYS) {
    const [direction, pixels] = SCROLL_KEYS[key as keyof typeof SCROLL_KEYS];
    scroll(undefined, direction, pixels);
  }
}

export function press(stroke: KeyStroke): void {
  const { key, code, keyCode, text, modifiers } = stroke;
  const fire = (type: string, extra?: KeyboardEventInit): boolean =>
    focused().dispatchEvent(
      new KeyboardEvent(type, {
        key,
        code,
        keyCode,
        altKey: modifiers.includes('Alt'),
        ctrlKey: modifiers.includes('Control'),
        metaKey: modifiers.includes('Meta'),
        shiftKey: modifiers.includes('Shift'),
        bubbles: true,
        cancelable: true,
        composed: true,
        ...extra,
      }),
    );
  const charCode = text?.charCodeAt(0);
  if (fire('keydown') && (!text || fire('keypress', { charCode, keyCode: charCode }))) actOn(stroke, focused());
  fire('keyup');
}
