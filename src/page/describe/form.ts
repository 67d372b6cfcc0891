import type { FormFacts } from '../../core/pages/element';
import type { Drawn } from './drawn';
import { nameOf } from './name';
import { perPass } from './pass';
import { isSecret } from './state';

export const isSubmitButton = (element: Element): element is HTMLButtonElement | HTMLInputElement =>
  (element instanceof HTMLButtonElement || element instanceof HTMLInputElement) &&
  /^(?:submit|image)$/.test(element.type);

/** A field named "elements" or "action" hides the form's own property of that name. */
export const fieldsOf = (form: HTMLFormElement): Element[] => [
  ...Reflect.get(HTMLFormElement.prototype, 'elements', form),
  ...form.querySelectorAll('input[type=image]'),
];

function kindsOf(field: Element): string[] {
  if (field instanceof HTMLTextAreaElement) return ['textarea'];
  if (!(field instanceof HTMLInputElement) || /^(?:hidden|submit|button|reset|image)$/.test(field.type)) return [];
  const tokens = field.autocomplete.split(' ').filter((token) => token && token !== 'on' && token !== 'off');
  const isCard = isSecret(field) && /card|cc.?num|cv[vc]/i.test(`${field.name} ${field.id} ${field.placeholder}`);
  return [field.type, ...tokens, ...(isCard ? ['cc-number'] : [])];
}

const factsOf = perPass((form: HTMLFormElement): FormFacts => {
  const fields = fieldsOf(form);
  const submit = fields.find(isSubmitButton);
  return {
    action: Reflect.get(HTMLFormElement.prototype, 'action', form),
    method: Reflect.get(HTMLFormElement.prototype, 'method', form),
    submits: false,
    submitName: submit && nameOf(submit, 'button'),
    fields: [...new Set(fields.flatMap(kindsOf))],
  };
});

/** A web component's inner control belongs to the form around its host. */
function formAround(part: Drawn | null): HTMLFormElement | null {
  if (!part) return null;
  if (part.form === undefined)
    part.form = part.element instanceof HTMLFormElement ? part.element : formAround(part.parent);
  return part.form;
}

export function formOf(part: Drawn): HTMLFormElement | null {
  const { element } = part;
  return 'form' in element && element.form instanceof HTMLFormElement ? element.form : formAround(part);
}

export function formFactsOf(part: Drawn): FormFacts | undefined {
  const { element } = part;
  const form = formOf(part);
  if (!form) return undefined;
  const facts = factsOf(form);
  if (!isSubmitButton(element)) return facts;
  const action = element.hasAttribute('formaction') ? element.formAction : facts.action;
  return { ...facts, submits: true, action, method: element.formMethod || facts.method };
}
