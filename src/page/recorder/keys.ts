import type { SeenElement } from '../../core/routines/recording';
import { controlOf } from '../describe';
import { noteAct } from './acts';
import { highlightedOption, reportChoice } from './choices';
import { hostOf, takesText } from './controls';
import { endTyping, noteTyping, seeField } from './fields';
import { reportSelection, reportUnsetValues } from './gaps';
import { onUser, report, reportCount, see } from './seen';

const ONLY_MOVES = /^(?:Tab|Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Process|Unidentified)$/;
/** With Control or Command, these edit a text or move in it. */
const EDITS_TEXT = /^(?:[acvxyz]|Backspace|Delete|Arrow\w+|Home|End)$/i;

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const held = [ctrlKey && 'Control', metaKey && 'Meta', altKey && 'Alt', shiftKey && key.length > 1 && 'Shift'];
  return [...held, key === ' ' ? 'Space' : key].filter(Boolean).join('+');
}

const contentOf = (field: Element): string => (field as HTMLInputElement).value ?? field.innerHTML;
const isEmpty = (field: Element): boolean => !((field as HTMLInputElement).value ?? field.textContent).trim();

/** Reports a key once the page has answered it, if the page took it for its own and no other step came of it. */
function reportIfTaken(event: KeyboardEvent, element?: SeenElement, hasActed = (): boolean => true): void {
  const count = reportCount();
  setTimeout(() => {
    if (event.defaultPrevented && count === reportCount() && hasActed())
      report({ kind: 'key', key: nameOf(event), element });
  });
}

function pressInField(event: KeyboardEvent, field: Element): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  const element = seeField(field);
  const isShortcut = (ctrlKey || metaKey) && !altKey;
  const picksFromList = /^Arrow(Up|Down)$/.test(key) && field.matches('[role=combobox], [aria-autocomplete]');
  if (picksFromList || (key === 'Enter' && (field instanceof HTMLInputElement || isShortcut))) {
    endTyping();
    report({ kind: 'key', key: nameOf(event), element });
    if (key === 'Enter') reportUnsetValues(field);
  } else if (isShortcut && !EDITS_TEXT.test(key)) {
    endTyping();
    reportSelection(nameOf(event));
    reportIfTaken(event, element);
  } else {
    noteTyping(field, /^(?:Backspace|Delete)$/.test(key));
    // Enter sends a message if it starts no new line, and a comma makes a tag of what it empties out of a field.
    const before = contentOf(field);
    const hasActed = (): boolean => isEmpty(field) || (key === 'Enter' && contentOf(field) === before);
    if (!isShortcut && !isEmpty(field) && (key === 'Enter' || key.length === 1))
      reportIfTaken(event, element, hasActed);
  }
}

/** Records the keys that act, and none that only write: a field's text is recorded whole. */
export function recordKeys(signal: AbortSignal): void {
  onUser('keydown', signal, (event, target) => {
    const { key, isComposing, repeat } = event;
    if (isComposing || repeat || ONLY_MOVES.test(key)) return;
    noteAct(hostOf(target));
    const option = key === 'Enter' ? highlightedOption(target) : undefined;
    if (option && reportChoice(option)) return endTyping(false);
    if (key === 'Escape') {
      endTyping();
      report({ kind: 'key', key });
    } else if (takesText(target)) pressInField(event, hostOf(target));
    else if (target.matches('[role=slider]')) noteTyping(target);
    else if (!target.matches('select, input'))
      reportIfTaken(event, target === document.body ? undefined : see(controlOf(target)));
  });
}
