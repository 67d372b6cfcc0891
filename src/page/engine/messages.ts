import type { ShownMessage, Tone } from '../../core/pages/page-engine';
import { referredBy, tidy } from '../describe/dom';
import { drawn } from '../describe/drawn';
import { nameOf } from '../describe/name';
import { valueOf } from '../describe/state';

export const FIELDS = 'textarea, select, input:not([type=hidden], [type=submit], [type=button], [type=image])';

const LONGEST_MESSAGE = 500;
const MOST_CANDIDATES = 200;
const LIVE = '[role=alert], [role=status], [aria-live=polite], [aria-live=assertive], output';
const KINDS = 'alert toast snackbar flash notice notification messagelist error invalid success negative'.split(' ');
const CANDIDATES = [LIVE, ...KINDS.map((kind) => `[class*=${kind} i], [id*=${kind} i]`)].join();
const PASSING = '[class*=toast i], [class*=snackbar i], [class*=flash i], [id*=toast i], [class*=notification i]';
const MESSAGE_MARK = new RegExp(`\\b(?:${KINDS.join('|')})(?:s|list|note)?\\b`);
/** A red button, or a row's "Failed" badge, wears a message's classes. */
const DECORATION_MARK = /\b(?:btn|button|badge|tag|chip|pill|icon|count|(?<!error )label)\b/;
const NOT_A_MESSAGE = 'a, button, [role=button], summary, option, nav, pre, code, [contenteditable]';
const TONE_MARKS: [Tone, RegExp][] = [
  ['error', /\b(?:error(?:s|list|note)?|invalid|danger|negative|failure|failed|critical)\b/],
  ['warning', /\b(?:warning|warn|caution)\b/],
  ['success', /\b(?:success|positive)\b/],
];

export const isShown = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });
export const shownText = (element: Element): string => tidy((element as HTMLElement).innerText ?? '');

/** Its classes, id and variant as plain words: `MuiAlert-filledError` is "mui alert filled error". */
function marksOf(element: Element): string {
  const marks = ['class', 'id', 'data-type', 'data-variant'].map((name) => element.getAttribute(name) ?? '');
  return (
    marks
      .join(' ')
      // A utility class such as `aria-invalid:border-red` names a state that the element need not be in.
      .replace(/\S*:\S*/g, '')
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .replace(/[-_]+/g, ' ')
      .toLowerCase()
  );
}

const toneOf = (element: Element): Tone | undefined => TONE_MARKS.find(([, mark]) => mark.test(marksOf(element)))?.[0];

function isMessage(element: Element): boolean {
  if (!isShown(element) || element.closest(NOT_A_MESSAGE) || element.matches(FIELDS)) return false;
  if (element.querySelector(`${FIELDS}, table, h1`)) return false;
  if (!element.matches(LIVE)) {
    const marks = marksOf(element);
    const isInRecord = element.closest('tr')?.querySelector('textarea, select, input:not([type=checkbox])') === null;
    if (!MESSAGE_MARK.test(marks) || DECORATION_MARK.test(marks) || isInRecord) return false;
  }
  const { length } = shownText(element);
  return length > 1 && length <= LONGEST_MESSAGE;
}

/** Alerts, status regions, toasts, flashes and error lists. A list of messages is read as its items. */
export function messagesIn(root: Document | ShadowRoot): ShownMessage[] {
  const found = [...root.querySelectorAll(CANDIDATES)].filter(isMessage).slice(0, MOST_CANDIDATES);
  const toned = found.filter(toneOf);
  const single = found.filter((outer) => !toned.some((inner) => inner !== outer && outer.contains(inner)));
  return single
    .filter((inner) => !single.some((outer) => outer !== inner && outer.contains(inner)))
    .map((element) => ({
      text: shownText(element),
      tone: toneOf(element) ?? (element.firstElementChild ? toneOf(element.firstElementChild) : undefined),
      isInForm: element.closest('form') !== null,
      isAnnounced: element.closest(`${LIVE}, ${PASSING}`) !== null,
    }));
}

export const keyOf = (field: Element): string => field.getAttribute('name') || field.id;

export function invalidFields(fields: Element[]): { key: string; text: string; isEmpty: boolean }[] {
  return fields
    .filter((field) => field.matches('[aria-invalid=true], .is-invalid, .field.error > *, .field_with_errors > *'))
    .map((field) => {
      const reasons = ['aria-errormessage', 'aria-describedby'].flatMap((name) => referredBy(drawn(field), name));
      const reason = reasons.filter(isShown).map(shownText).at(-1)?.slice(0, LONGEST_MESSAGE);
      const name = nameOf(field, 'textbox').replace(/\s*:$/, '');
      return { key: keyOf(field), text: [name, reason].filter(Boolean).join(': '), isEmpty: !valueOf(field) };
    });
}
