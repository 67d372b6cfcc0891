import type { RecorderMode } from '../core/recording';
import { recordFields } from './recorder/fields';
import { recordKeys } from './recorder/keys';
import { listenForPointing } from './recorder/point';
import { recordPointer } from './recorder/pointer';

declare global {
  /** In the extension's isolated world, which the page cannot reach. */
  var setDeckhandRecorder: ((mode: RecorderMode) => void) | undefined;
}

if (!globalThis.setDeckhandRecorder) {
  let listening: AbortController | undefined;
  globalThis.setDeckhandRecorder = (mode) => {
    listening?.abort();
    listening = new AbortController();
    if (mode === 'record') for (const record of [recordPointer, recordFields, recordKeys]) record(listening.signal);
    if (mode === 'point') listenForPointing(listening.signal);
  };
}
