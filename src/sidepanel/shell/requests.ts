import { type PanelRequest, requestKey } from '../../core/app/panel';
import { selectChat } from '../state/chat';
import { attach, compose } from '../state/draft';
import { dialog, view, windowId } from '../state/view';

/** Shows what the worker asked for with `showPanel`, before this panel opened or since. */
export async function followRequests(): Promise<void> {
  const key = requestKey(await windowId());
  function show(request: PanelRequest | undefined): void {
    if (!request) return;
    void chrome.storage.session.remove(key);
    if (request.chatId) selectChat(request.chatId);
    if (request.attachments) attach(request.attachments);
    if (request.draft !== undefined || request.attachments) compose(request.draft);
    view.value = request.view ?? 'chat';
    dialog.value = request.dialog;
  }
  chrome.storage.session.onChanged.addListener((changes) => show(changes[key]?.newValue as PanelRequest | undefined));
  show((await chrome.storage.session.get<Record<string, PanelRequest | undefined>>(key))[key]);
}
