import type { RecorderMode } from '../core/recording';
import { listenForPointing } from './recorder/point';
import { listenToUser } from './recorder/record';

declare global {
  /** In the extension's isolated world, which the page cannot reach. */
  var setDeckhandRecorder: ((mode: RecorderMode) => void) | undefined;
}

if (!globalThis.setDeckhandRecorder) {
  let listening: AbortController | undefined;
  globalThis.setDeckhandRecorder = (mode) => {
    listening?.abort();
    listening = new AbortController();
    if (mode === 'record') listenToUser(listening.signal);
    if (mode === 'point') listenForPointing(listening.signal);
  };
}
