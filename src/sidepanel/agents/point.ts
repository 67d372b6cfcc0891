import { call } from '../../browser/messaging';
import { startPicking, stopPicking } from '../../core/endpoints/agents';
import { dialog, windowId } from '../state';
import { attempt } from '../ui';

/** The keyboard stays with the panel until the page is clicked, so Escape has to work from here too. */
function stopOnEscape(): void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('blur', () => listening.abort(), { signal });
  addEventListener(
    'keydown',
    ({ key }) => {
      if (key !== 'Escape') return;
      listening.abort();
      void attempt(() => call(stopPicking, {}));
    },
    { signal },
  );
}

export function pointAtElement(): Promise<void> {
  return attempt(async () => {
    await call(startPicking, { windowId: await windowId() });
    dialog.value = undefined;
    stopOnEscape();
  });
}
