import type { ElementState } from '../../core/pages/element';
import { activeElement, labelsOf, styleOf, tidy } from './dom';
import { type Drawn, drawn } from './drawn';
import { contentOf } from './name';
import { perPass } from './pass';
import { holdsValue } from './role';

const VALUE_LIMIT = 500;
const OPTIONS_LISTED = 300;
const UNTYPED_INPUTS = /^(?:button|submit|reset|image|checkbox|radio|file|hidden)$/;
const SECRET_AUTOCOMPLETE = /password|one-time-code|cc-number|cc-csc/;
export const SECRET_WORDS =
  /pass(?:word|wd|code|phrase)|(?:^|[^a-z])(?:pwd|cvv2?|cvc|csc|t?otp|pin(?!.?code))(?:$|[^a-z])|card.?(?:number|num|no\b)|\bcc.?num|(?:security|verification|one.time).?code/i;

/** A "show password" button turns the field into plain text, and it is no less secret for that. */
const everSecret = new WeakSet<Element>();

export type TextField = HTMLInputElement | HTMLTextAreaElement;

export const isTextField = (element: Element | null): element is TextField =>
  element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && !UNTYPED_INPUTS.test(element.type));

export const isEditor = (element: Element | null): boolean =>
  element instanceof HTMLElement && element.isContentEditable;

/** A field for a password, a card number or a one-time code. */
export function isSecret(element: Element): boolean {
  if (!(element instanceof HTMLInputElement) || !isTextField(element)) return false;
  const hints = [element.name, element.id, element.placeholder, element.ariaLabel ?? ''];
  const autocomplete = element.getAttribute('autocomplete') ?? '';
  const onlyShunsSuggestions = element.role === 'combobox' && autocomplete === 'new-password';
  if (
    element.type === 'password' ||
    (SECRET_AUTOCOMPLETE.test(autocomplete) && !onlyShunsSuggestions) ||
    [...hints, ...labelsOf(element).map((label) => label.textContent)].some((hint) => SECRET_WORDS.test(hint)) ||
    /disc|circle|square/.test(styleOf(element).getPropertyValue('-webkit-text-security'))
  ) {
    everSecret.add(element);
  }
  return everSecret.has(element);
}

function isInDisabledPart(part: Drawn | null): boolean {
  if (!part) return false;
  return (part.isInDisabledPart ??=
    (!part.isBare && (part.attribute('aria-disabled') === 'true' || part.attribute('inert') !== null)) ||
    isInDisabledPart(part.ownParent));
}

export const isDisabled = (element: Element): boolean =>
  ('disabled' in element && element.matches(':disabled')) || isInDisabledPart(drawn(element));

export const isReadonly = (element: Element): boolean =>
  (isTextField(element) && element.readOnly) || element.ariaReadOnly === 'true';

/** What a control holds, in full. Check `isSecret` before letting it out of the page. */
export function valueOf(element: Element): string {
  if (isTextField(element)) return element.value;
  if (element instanceof HTMLSelectElement) return Array.from(element.selectedOptions, ({ label }) => label).join(', ');
  if (element instanceof HTMLInputElement) return Array.from(element.files ?? [], ({ name }) => name).join(', ');
  if (isEditor(element)) return (element as HTMLElement).innerText.trim();
  return element.ariaValueNow ?? contentOf(element);
}

function flag(written: string | null): boolean | undefined {
  return written === 'true' ? true : written === 'false' ? false : undefined;
}

function checkedOf(part: Drawn): ElementState['checked'] {
  const { element } = part;
  const written = part.attribute('aria-checked') ?? part.attribute('aria-pressed');
  // A scripted switch may cancel the click on its box, which then keeps the old state.
  const isScripted = written !== null && part.attribute('role') === 'switch';
  if (element instanceof HTMLInputElement && /^(?:checkbox|radio)$/.test(element.type) && !isScripted)
    return element.indeterminate ? 'mixed' : element.checked;
  return written === 'mixed' ? written : flag(written);
}

const focusedElement = perPass((_: null) => activeElement());

export function stateOf(part: Drawn, role: string): ElementState {
  const { element } = part;
  const state: ElementState = {};
  if (isDisabled(element)) state.disabled = true;
  if (element === focusedElement(null)) state.focused = true;
  if (!part.isBare) {
    state.checked = checkedOf(part);
    state.selected = flag(part.attribute('aria-selected'));
    state.expanded = flag(part.attribute('aria-expanded'));
  }
  if (part.tag === 'summary') state.expanded = element.parentElement?.hasAttribute('open');
  if (role === 'scrollable') return { ...state, scrollable: true };
  if (!holdsValue(role) && !isTextField(element)) return state;
  const value = valueOf(element);
  const secret = isSecret(element) || undefined;
  return {
    ...state,
    readonly: isReadonly(element) || undefined,
    required: element.hasAttribute('required') || element.ariaRequired === 'true' || undefined,
    editable: isTextField(element) || isEditor(element) || undefined,
    secret,
    filled: value !== '',
    value: secret ? undefined : value.slice(0, VALUE_LIMIT),
    options:
      element instanceof HTMLSelectElement
        ? [...element.options].slice(0, OPTIONS_LISTED).map(({ label }) => tidy(label))
        : undefined,
  };
}
