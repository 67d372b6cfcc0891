import type { Notices } from '../../core/pages/page-engine';
import { allRoots } from '../describe/dom';
import { inOnePass } from '../describe/pass';
import { isTextField, valueOf } from '../describe/state';
import { confirmationsIn } from './confirmation';
import { FIELDS, invalidFields, isShown, keyOf, messagesIn, shownText } from './messages';
import { polls } from './polls';

const LONGEST_HEADING = 200;

function filledForms(fields: Element[]): string[] {
  return [...Map.groupBy(fields, (field) => field.closest('form[method=post i]'))]
    .filter(([form, own]) => form && own.some((field) => isTextField(field) && valueOf(field)))
    .map(([, own]) => own.map(keyOf).join());
}

export function notices(): Notices {
  return inOnePass(() => {
    const roots = allRoots();
    const fields = roots.flatMap((root) => [...root.querySelectorAll(FIELDS)]).filter(isShown);
    const heading = document.querySelector('h1, body > pre:only-of-type, body > p:only-child');
    return {
      heading: ((heading && shownText(heading)) || document.title).slice(0, LONGEST_HEADING),
      messages: roots.flatMap(messagesIn),
      fields: fields.map(keyOf),
      invalid: invalidFields(fields),
      filledForms: filledForms(fields),
      confirmations: roots.flatMap(confirmationsIn),
      polls: polls(),
    };
  });
}
