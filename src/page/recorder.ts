import type { RecorderMode, RecorderScript } from '../core/routines/recording';
import { recordFields } from './recorder/fields';
import { watchForGaps } from './recorder/gaps';
import { recordKeys } from './recorder/keys';
import { listenForPointing } from './recorder/point';
import { recordPointer } from './recorder/pointer';
import { watchReveals } from './recorder/reveals';

declare global {
  /** In the extension's isolated world, which the page cannot reach. */
  var deckhandRecorder: RecorderScript | undefined;
}

/** In this order: the watchers must have seen an event before it is reported. */
const RECORDING = [watchReveals, watchForGaps, recordPointer, recordFields, recordKeys];
const ECHO = `deckhand-${Math.random()}`;

if (typeof globalThis.deckhandRecorder?.setMode !== 'function') {
  let present: RecorderMode = 'off';
  let listening: AbortController | undefined;
  const setMode = (mode: RecorderMode): void => {
    // A document that is written anew loses its listeners, and then nothing answers.
    if (mode === present && !dispatchEvent(new Event(ECHO, { cancelable: true }))) return;
    present = mode;
    listening?.abort();
    if (mode === 'off') return;
    const { signal } = (listening = new AbortController());
    addEventListener(ECHO, (event) => event.preventDefault(), { signal });
    for (const listen of mode === 'record' ? RECORDING : [listenForPointing]) listen(signal);
  };
  globalThis.deckhandRecorder = { setMode };
}
