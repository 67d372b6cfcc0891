import type { PageElement, SentField } from '../core/pages/element';
import type { Entry, Intent } from '../core/actions/intent';
import { withoutCardNumbers } from '../lib/secrets';
import { siteOf } from '../lib/site';
import { truncate } from '../lib/text';
import { PAYMENT_FIELDS } from './lexicon';
import { amountIn, amountsAround } from './money';
import { text } from './text';

export type OnPage = Extract<Intent, { kind: 'activate' | 'enter' | 'key' | 'upload' }>;

const AMOUNTS_SHOWN = 3;
/** Part of one may pass for a card number, and it is the very thing to check. */
const IBAN = /^[A-Z]{2}\d\d[A-Z\d ]{11,}$/i;

const asField = ({ element, value }: Entry): SentField => ({
  name: element.name,
  fieldName: element.locators.fieldName,
  kind: 'text',
  filled: value !== '',
  ...(element.state.secret ? { secret: true } : { value }),
});

/** A step is judged before it types, so its own values stand in for what their fields hold. */
function withEntries(fields: SentField[], entries: Entry[]): SentField[] {
  const all = [...fields];
  const held = new Set(fields);
  for (const entry of entries) {
    const entered = asField(entry);
    const isIt = (field: SentField): boolean =>
      held.has(field) &&
      field.fieldName === entered.fieldName &&
      (field.name === entered.name || field.kind === 'radio');
    const at = all.findIndex(isIt);
    all[at < 0 ? all.length : at] = entered;
  }
  return all;
}

function lineOf({ name, fieldName, kind, value = '', filled, secret }: SentField): string {
  const shown = !filled
    ? (kind === 'checkbox' ? text.unticked : text.empty)()
    : secret
      ? text.secret()
      : kind === 'checkbox'
        ? text.ticked()
        : IBAN.test(value)
          ? value
          : withoutCardNumbers(value);
  const label = truncate(name.replace(/[\s:*]+$/, '') || fieldName || '', 80);
  return label ? text.field({ name: label, value: shown }) : text.value({ value: shown });
}

/** A plain button in a form sends none of its fields, unless it is the one that a script has made send them. */
function fieldsSentBy({ form, scene, role, state }: PageElement): SentField[] {
  if (!scene || role === 'link') return [];
  const sends = !form || form.submits || !form.submitName || state.filled !== undefined || scene.box.endsWithControl;
  return sends
    ? scene.box.fields.filter(({ kind, name }) => kind !== 'hidden' || PAYMENT_FIELDS.amount.isIn(name))
    : [];
}

function amountsOf(element: PageElement): string[] {
  const own = amountIn(element.name);
  return own ? [own] : amountsAround(element).slice(-AMOUNTS_SHOWN);
}

/** What an approval shows under its question: the amount, and each field with what it holds. */
export function detailsOf(intent: OnPage, site: string, typed: string[]): string[] {
  const { element } = intent;
  const formSite = siteOf(element?.form?.action ?? '');
  const near = element?.dialog ?? element?.context;
  const entries = intent.kind === 'enter' ? [...(intent.after ?? []), intent] : [];
  const fields = withEntries(element ? fieldsSentBy(element) : [], entries);
  const loose = intent.kind === 'activate' && !fields.some(({ filled }) => filled) ? typed : [];
  const fromPage = (words: string): string => truncate(withoutCardNumbers(words), 200);
  return [
    intent.kind === 'upload' && intent.fileName,
    intent.kind === 'key' && text.key({ key: intent.key }),
    ...(element ? amountsOf(element) : []).map((amount) => text.amount({ amount: fromPage(amount) })),
    // What is filled in comes first, as a long form scrolls.
    ...fields.toSorted((a, b) => Number(b.filled) - Number(a.filled)).map(lineOf),
    ...loose.map((value) => text.value({ value })),
    near && text.near({ context: fromPage(near) }),
    formSite && formSite !== site && text.sendsTo({ site: formSite }),
  ].filter((line): line is string => Boolean(line));
}
