import type { DialogHandlers, PageDialog } from '../../core/pages/pages';
import { truncate } from '../../lib/text';
import { onProtocolEvent } from './debugger';
import { tabsWithDialog } from './patience';

const MESSAGE_LIMIT = 500;
/** A page can open dialogs without end. */
const DIALOGS_KEPT = 50;

/** The dialogs of one held tab. An alert is read and closed; anything else goes to the decider. */
export class Dialogs {
  readonly seen: PageDialog[] = [];
  handlers: DialogHandlers = { decide: async () => ({ accept: false }) };
  private failure?: Error;

  constructor(private readonly tabId: number) {}

  listen(signal: AbortSignal): void {
    type Opening = PageDialog & { defaultPrompt?: string };
    onProtocolEvent<Opening>(this.tabId, 'Page.javascriptDialogOpening', signal, (opening) => {
      void this.settle(this.opened(opening), opening.defaultPrompt);
    });
    onProtocolEvent(this.tabId, 'Page.javascriptDialogClosed', signal, () => tabsWithDialog.delete(this.tabId));
  }

  /** Without the debugger a dialog cannot be answered, only seen. */
  report(dialog: PageDialog, isOpen: boolean): void {
    if (isOpen) this.handlers.announce?.(this.opened(dialog));
    else {
      if (dialog.type === 'alert') this.opened(dialog);
      tabsWithDialog.delete(this.tabId);
    }
  }

  /** Throws, once, whatever the decider threw, such as the user's refusal. */
  throwIfRefused(): void {
    const { failure } = this;
    this.failure = undefined;
    if (failure) throw failure;
  }

  async dismiss(): Promise<void> {
    if (tabsWithDialog.delete(this.tabId)) await this.answer(false);
  }

  private opened({ type, message }: PageDialog): PageDialog {
    const dialog = { type, message: truncate(message, MESSAGE_LIMIT) };
    if (this.seen.length < DIALOGS_KEPT) this.seen.push(dialog);
    // Endless alerts must run into the deadline, so only a question stops the clock.
    if (type !== 'alert') tabsWithDialog.add(this.tabId);
    return dialog;
  }

  private async settle(dialog: PageDialog, suggestion?: string): Promise<void> {
    const refuse = (error: Error): { accept: boolean; text?: string } => {
      this.failure = error;
      return { accept: false };
    };
    const { accept, text } =
      dialog.type === 'alert' ? { accept: true } : await this.handlers.decide(dialog).catch(refuse);
    // The user may have answered in the tab meanwhile, and another dialog taken its place.
    if (this.seen.includes(dialog) && dialog !== this.seen.at(-1)) return;
    dialog.accepted = accept;
    await this.answer(accept, text ?? suggestion);
  }

  private async answer(accept: boolean, promptText?: string): Promise<void> {
    await chrome.debugger
      .sendCommand({ tabId: this.tabId }, 'Page.handleJavaScriptDialog', { accept, promptText })
      .catch(() => undefined);
  }
}
