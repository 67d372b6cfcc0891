import type { SeenElement } from '../../core/recording';
import { inOnePass } from '../describe/pass';
import { valueOf } from '../describe/state';
import { seeField, takesText } from './fields';
import { onUser, report } from './seen';

/** Records the keys that act, and none that only write: a field's text is recorded whole. */
export function recordKeys(signal: AbortSignal): void {
  let enterInBox: { event: KeyboardEvent; element: SeenElement } | undefined;

  onUser('keydown', signal, (event, target) => {
    const { key, ctrlKey, metaKey, shiftKey, isComposing, repeat } = event;
    if (isComposing || repeat) return;
    if (key === 'Escape') return report({ kind: 'key', key });
    if (!takesText(target)) return;
    const modifier = ctrlKey ? 'Control+' : metaKey ? 'Meta+' : '';
    const picksFromList = /^Arrow(Up|Down)$/.test(key) && target.matches('[role=combobox], [aria-autocomplete]');
    const submits = key === 'Enter' && (target instanceof HTMLInputElement || modifier !== '');
    if (picksFromList || submits) report({ kind: 'key', key: modifier + key, element: seeField(target) });
    else if (key === 'Enter' && !shiftKey) enterInBox = { event, element: seeField(target) };
  });

  // In a box of many lines, Enter sent a message if the page took the key and emptied the box.
  onUser('keyup', signal, (_, target) => {
    const wasSent = enterInBox?.event.defaultPrevented && inOnePass(() => valueOf(target)).trim() === '';
    if (enterInBox && wasSent) report({ kind: 'key', key: 'Enter', element: enterInBox.element });
    enterInBox = undefined;
  });
}
