import type { Session } from './session';
import { text } from './text';

/** A chat run does not go on unwatched: without a panel it waits, and the next one offers to go on. */
export async function pauseIfPanelClosed(session: Session): Promise<void> {
  const { run, dependencies } = session;
  if (!run.paused && (run.source !== 'chat' || dependencies.isPanelOpen())) return;
  run.paused = true;
  const choices = [
    { id: 'go-on', label: text.goOn() },
    { id: 'cancel', label: text.cancel() },
  ];
  const choice = await session.ask({ kind: 'choice', text: text.paused(), choices });
  run.paused = undefined;
  if (choice === 'cancel') session.stop();
  session.signal.throwIfAborted();
}
