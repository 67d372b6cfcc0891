import { showPanel } from '../../../browser/panel';
import { picker } from '../../../browser/picker';
import { sessionValue } from '../../../browser/session-value';
import { handle } from '../../../core/endpoints/endpoint';
import * as endpoints from '../../../core/endpoints/agents';
import { messageOf } from '../../../core/app/errors';
import type { App, Feature } from '../../../core/app/feature';
import { PICKING_KEY } from '../../../core/integrations/lending';
import { type Pickers, Picking } from './picking';
import { ReceiverClient } from './receiver-client';
import { annotations as store } from '../../../store/annotations';

export default function annotations({ services }: App): Feature {
  const receiver = new ReceiverClient(services, store, chrome.runtime.getManifest().version);
  const pickers = sessionValue<Pickers>(PICKING_KEY, {});
  const picking = new Picking({ services, picker, pickers, store, receiver, showPanel });

  /** A shortcut has no panel to show its failure in. */
  const notify = (error: unknown): unknown =>
    chrome.notifications.create({
      type: 'basic',
      iconUrl: '/icons/128.png',
      title: 'Deckhand',
      message: messageOf(error),
    });

  chrome.commands.onCommand.addListener(async (command, tab) => {
    if (command === 'pick-element') picking.start(tab?.windowId).catch(notify);
    if (command !== 'show-annotations') return;
    const windowId = tab?.windowId ?? (await chrome.windows.getLastFocused()).id;
    if (windowId !== undefined) await showPanel({ windowId, dialog: endpoints.ANNOTATIONS_DIALOG });
  });

  return {
    handlers: [
      handle(endpoints.startPicking, ({ windowId }) => picking.start(windowId)),
      handle(endpoints.stopPicking, () => picking.stopAll()),
      handle(endpoints.receiverStatus, () => receiver.status()),
      handle(endpoints.submitAnnotations, () => receiver.submit()),
      handle(endpoints.pickerPicked, ({ ticket, ...pick }, sender) => picking.picked(ticket, pick, sender)),
      handle(endpoints.pickerCancelled, ({ ticket }, sender) => picking.cancelled(ticket, sender)),
      handle(endpoints.pickerFinished, ({ ticket, choice, instruction }, sender) => {
        // The click's gesture would not last until the ticket has been checked.
        if (choice === 'ask' && sender.tabId) chrome.sidePanel.open({ tabId: sender.tabId }).catch(() => undefined);
        return picking.finished(ticket, choice, instruction, sender);
      }),
    ],
    erase: () => chrome.storage.session.remove(PICKING_KEY),
  };
}
