import { tidy } from './dom';

const LEVELS_SEARCHED = 6;
const SIBLINGS_SEARCHED = 4;
const CAPTION_LIMIT = 80;
const FIELDS = 'input:not([type=hidden]), select, textarea, iframe, [role=combobox], [contenteditable=true]';

// No `instanceof` and no cache here: the walk may go on in the document around a frame.
const isShown = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().width > 2;

const inOrItself = (element: Element, selector: string): Element[] =>
  element.matches(selector) ? [element] : [...element.querySelectorAll(selector)];

function wordsOf(label: Element): string {
  const copy = label.cloneNode(true) as Element;
  for (const field of copy.querySelectorAll(FIELDS)) field.remove();
  const words = tidy(copy.textContent).replace(/\s*[:*]+$/, '');
  return words.length > CAPTION_LIMIT ? '' : words;
}

/**
 * The label of a control that stands in for a field: a scripted list, an editor in a frame, the first box of a code.
 * Such a control is often named after what it holds, or by its library, while the label goes to a hidden field.
 */
export function captionOf(control: Element): string {
  const title = control.matches('[role=combobox]') && control.querySelector('strong:not([role=listbox] *)');
  if (title) return wordsOf(title);
  let box = control === document.body ? frameElement : control;
  for (let level = 0; box && level < LEVELS_SEARCHED; level++, box = box.parentElement) {
    let earlier = box.previousElementSibling;
    for (let seen = 0; earlier && seen < SIBLINGS_SEARCHED; seen++, earlier = earlier.previousElementSibling) {
      const fields = inOrItself(earlier, FIELDS);
      if (fields.some(isShown)) return '';
      const label =
        fields.map((field) => (field as HTMLInputElement).labels?.[0]).findLast(Boolean) ??
        inOrItself(earlier, 'label, legend').findLast(isShown);
      if (!label) continue;
      const { control: own } = label as HTMLLabelElement;
      return own && isShown(own) && !box.contains(own) ? '' : wordsOf(label);
    }
  }
  return '';
}
