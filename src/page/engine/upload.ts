import { nearest, shadowOf } from '../describe/dom';
import { isDisabled } from '../describe/state';
import { Refused } from './refusal';

let chunks: Uint8Array<ArrayBuffer>[] = [];
let expected: EventTarget | null = null;

export function receiveChunk(base64: string, isFirst: boolean): void {
  if (isFirst) chunks = [];
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  chunks.push(bytes);
}

const isFileInput = (element: Element | null): element is HTMLInputElement =>
  element instanceof HTMLInputElement && element.type === 'file';

/** An "Attach" button usually opens a hidden input near it. With several equally near, none is picked. */
function inputFor(element: Element): HTMLInputElement | undefined {
  const own = element.closest('label')?.control ?? element;
  if (isFileInput(own)) return own;
  const inputsIn = (part: Element): HTMLInputElement[] =>
    [...(shadowOf(part) ?? part).querySelectorAll('input')].filter(isFileInput);
  const part = nearest(element, (each) => inputsIn(each).length > 0);
  const [input, ...others] = part ? inputsIn(part) : [];
  const isOnItsOwn = part !== element && input?.checkVisibility({ opacityProperty: true }) && input.offsetWidth > 2;
  return others.length > 0 || isOnItsOwn ? undefined : input;
}

function accepts({ accept }: HTMLInputElement, { name, type }: File): boolean {
  const kinds = accept
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const fits = (kind: string): boolean =>
    kind.startsWith('.') ? name.toLowerCase().endsWith(kind) : !type || type.startsWith(kind.replace(/\*.*/, ''));
  return kinds.length === 0 || kinds.some(fits);
}

function give(input: HTMLInputElement, file: File): void {
  if (isDisabled(input)) throw new Refused('disabled');
  if (!accepts(input, file)) throw new Refused('badFile', input.accept);
  const dataTransfer = new DataTransfer();
  if (input.multiple)
    for (const earlier of input.files ?? []) if (earlier.name !== file.name) dataTransfer.items.add(earlier);
  dataTransfer.items.add(file);
  input.files = dataTransfer.files;
  for (const step of ['input', 'change']) input.dispatchEvent(new Event(step, { bubbles: true, composed: true }));
}

function drop(element: Element, file: File): void {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  for (const step of ['dragenter', 'dragover', 'drop'])
    element.dispatchEvent(new DragEvent(step, { dataTransfer, bubbles: true, cancelable: true, composed: true }));
}

const received = (name: string, type: string): File => new File(chunks.splice(0), name, { type });

export function attachFile(element: Element, name: string, type: string): 'input' | 'drop' {
  const input = inputFor(element);
  if (input) give(input, received(name, type));
  else drop(element, received(name, type));
  return input ? 'input' : 'drop';
}

export function expectInput(eventType: string): void {
  expected = null;
  addEventListener(eventType, (event) => (expected = (event as FocusEvent).relatedTarget), { once: true });
}

export function attachToExpected(name: string, type: string): void {
  // An input in a shadow root arrives as its host.
  const input = expected instanceof Element ? inputFor(expected) : undefined;
  expected = null;
  if (!input) throw new Refused('gone');
  give(input, received(name, type));
}
