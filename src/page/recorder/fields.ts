import type { SeenElement } from '../../core/routines/recording';
import { isSecret } from '../describe';
import { inOnePass } from '../describe/pass';
import { isReadonly, SECRET_WORDS, valueOf } from '../describe/state';
import { wholeText } from '../engine/long-text';
import { lastAct, spendActsIn } from './acts';
import { hasJustChosen, type PopUp } from './choices';
import { boxesOf, hostOf, isInput, takesText } from './controls';
import { noteSet } from './gaps';
import { onUser, report, reportCount, see, targetOf, underCaption } from './seen';

/** One more than a value may have, so that the worker can tell that it was cut. */
const TEXT_LIMIT = 100_001;
const PICKED = /^(date|time|range|color|month|week|datetime-local)$/;

/** A field, from when the user turned to it. */
interface Visit {
  field: Element;
  element?: SeenElement;
  /** What it held at the start, and when it was last reported. */
  before: string;
  latest: string;
  /** How many events had been reported by then. Any other one ends the visit. */
  count: number;
  /** A key or the clipboard may have changed it. Whatever else does is the page's own doing. */
  isTouched?: boolean;
  /** The latest key deletes. After any other, a field that is empty was emptied by the page. */
  mayEmpty?: boolean;
}

let visit: Visit | undefined;
let chooserOpenedAt: number | undefined;

const isSlider = (element: Element): boolean => element.matches('[role=slider]:not(input)');

function textOf(field: Element): string {
  return inOnePass(() => {
    if (field instanceof HTMLInputElement) return boxesOf(field).map(valueOf).join('');
    return takesText(field) ? wholeText(field) : valueOf(field);
  });
}

function visiting(target: Element): Visit {
  const host = hostOf(target);
  const [field = host] = boxesOf(host);
  if (visit?.field === field && visit.count === reportCount()) return visit;
  const before = textOf(field);
  const element = visit?.field === field ? visit.element : undefined;
  return (visit = { field, element, before, latest: before, count: reportCount() });
}

/** Describes a field once for each visit: it is costly, and an editor's text would end up in its own description. */
export function seeField(target: Element): SeenElement {
  const own = visiting(target);
  const { field } = own;
  const standsIn = field === document.body || boxesOf(field).length > 1;
  return (own.element ??= standsIn ? underCaption(see(field), field) : see(field));
}

function reportText(own: Visit, since?: number): void {
  const { field, before } = own;
  const element = own.element ?? seeField(field);
  own.latest = textOf(field);
  const isPrivate = inOnePass(() => boxesOf(field).some(isSecret)) || SECRET_WORDS.test(element.locators.caption ?? '');
  const isLong = !(field instanceof HTMLInputElement) && takesText(field) && before.trim() !== '';
  const value = isPrivate ? undefined : own.latest.slice(0, TEXT_LIMIT);
  boxesOf(field).forEach(noteSet);
  report({ kind: 'type', element, value, before: isLong ? before.slice(0, TEXT_LIMIT) : undefined, since });
  own.count = reportCount();
}

/** A mask or a rich editor takes the keys itself, so the browser fires no input event: the text is compared instead. */
function reportTyping(): void {
  if (!visit?.isTouched || !visit.field.isConnected) return;
  const now = textOf(visit.field);
  if (now !== visit.latest && (now.trim() || visit.mayEmpty)) reportText(visit);
}

/** The key or the click that follows is a step of its own, and what it does to the field is not typing. */
export function endTyping(isKept = true): void {
  if (isKept) reportTyping();
  if (visit) Object.assign(visit, { isTouched: false, count: -1 });
}

export function noteTyping(target: Element, mayEmpty = false): void {
  if (!takesText(target) && !isSlider(target)) return;
  seeField(target);
  Object.assign(visiting(target), { isTouched: true, mayEmpty });
  setTimeout(reportTyping);
}

/** Call it before a press in a calendar or the like. The result reports the value that the press gave its field. */
export function watchPickedValue({ box, opening: { control: field } }: PopUp): () => void {
  const before = textOf(field);
  return () => {
    if (!(field instanceof HTMLInputElement) || !takesText(field) || isReadonly(field) || textOf(field) === before)
      return;
    seeField(field);
    reportText(visiting(field), spendActsIn(field, box));
  };
}

function reportInput(event: Event): void {
  const field = targetOf(event);
  if (!field) return;
  // A styled list or picker passes the user's choice on to the real control with an event of its own.
  const isPassedOn = !event.isTrusted && navigator.userActivation.isActive && !hasJustChosen();
  if (field instanceof HTMLSelectElement) {
    const value = inOnePass(() => valueOf(field)).slice(0, TEXT_LIMIT);
    if (!value || !(event.isTrusted || isPassedOn)) return;
    report({ kind: 'select', element: seeField(field), value });
  } else if (isInput(field, /^file$/) && (event.isTrusted || isPassedOn)) {
    // A button that opened the chooser is part of the same choice.
    report({ kind: 'upload', element: see(field), since: chooserOpenedAt });
    chooserOpenedAt = undefined;
  } else if (event.isTrusted && isInput(field, /^(checkbox|radio)$/))
    report({ kind: 'check', element: see(field), checked: field.checked });
  else if (event.isTrusted ? takesText(field) : isPassedOn && isInput(field, PICKED)) {
    seeField(field);
    reportText(Object.assign(visiting(field), { isTouched: true }));
  } else return;
  noteSet(field);
}

export function recordFields(signal: AbortSignal): void {
  visit = undefined;
  onUser('focusin', signal, (_, target) => {
    if (visit?.field !== boxesOf(hostOf(target))[0]) {
      reportTyping();
      visit = undefined;
    }
    // Asking now marks a password field for good, before "show password" can change its type.
    inOnePass(() => isSecret(target));
  });
  onUser('beforeinput', signal, ({ inputType }, target) => noteTyping(target, inputType.startsWith('delete')));
  for (const type of ['paste', 'cut', 'drop'] as const)
    onUser(type, signal, (_, target) => noteTyping(target, type === 'cut'));
  onUser('keyup', signal, reportTyping);
  onUser('pointerup', signal, () => visit && isSlider(visit.field) && setTimeout(reportTyping));
  addEventListener('blur', reportTyping, { capture: true, signal });
  addEventListener('input', reportInput, { capture: true, signal });
  const onChooser = (event: Event): void => {
    const target = event.composedPath()[0];
    if (target instanceof Element && isInput(target, /^file$/)) chooserOpenedAt = lastAct()?.at;
  };
  addEventListener('click', onChooser, { capture: true, signal });
}
