import { hostOf, isOnSite } from '../../../lib/address';
import {
  type AnnotationStore,
  MAX_ANNOTATIONS,
  MAX_INSTRUCTION,
  type StoredAnnotation,
} from '../../../core/integrations/annotation';
import { createQueue } from '../../../lib/async';
import type { Sender } from '../../../core/endpoints/endpoint';
import { messageOf, UserError } from '../../../core/app/errors';
import type { SessionValue } from '../../../core/integrations/lending';
import type { PanelRequest } from '../../../core/app/panel';
import type { PickChoice, PickedElement, PickerPort, PickResult } from '../../../core/integrations/picker';
import type { Services } from '../../../core/app/services';
import type { Tab } from '../../../core/tabs/tabs';
import { truncate } from '../../../lib/text';
import type { ReceiverClient } from './receiver-client';
import { publishable, redact } from './redact';
import { text } from '../text';

/** The picker that the user started in each tab, and what they have pointed at with it. */
export type Pickers = Record<number, { ticket: string; draft?: StoredAnnotation } | undefined>;

interface Parts {
  services: Services;
  picker: PickerPort;
  pickers: SessionValue<Pickers>;
  store: AnnotationStore;
  receiver: ReceiverClient;
  showPanel(request: PanelRequest): Promise<unknown>;
}

/** The worker's half of the picker. Its messages come from inside a page, so each must show the ticket. */
export class Picking {
  /** A quick typist's Send can arrive while the thumbnail is being made, and Alt+A while the last picker is ending. */
  private readonly inOrder = createQueue();

  constructor(private readonly parts: Parts) {}

  start(windowId?: number): Promise<void> {
    return this.inOrder(async () => {
      const { services, picker, pickers } = this.parts;
      const tab = await services.tabs.current(windowId);
      if (!tab) throw new UserError(text.cannotPick(), 'restricted');
      await this.checkSite(tab.url);
      const ticket = crypto.randomUUID();
      await pickers.update(() => ({ [tab.id]: { ticket } }));
      const labels = {
        hint: text.hint(),
        title: text.boxTitle(),
        placeholder: text.placeholder(),
        send: text.send(),
        add: text.add(),
        ask: text.ask(),
        cancel: text.cancel(),
      };
      await picker.start(tab.id, { ticket, labels, maxLength: MAX_INSTRUCTION }).catch(() => {
        throw new UserError(text.cannotPick(), 'restricted');
      });
      if (!tab.active) await services.tabs.activate(tab.id);
    });
  }

  async stopAll(): Promise<void> {
    const tabIds = Object.keys(await this.parts.pickers.read()).map(Number);
    await Promise.all(tabIds.map((tabId) => this.parts.picker.stop(tabId)));
  }

  picked(ticket: string, pick: PickedElement, sender: Sender): Promise<void> {
    return this.inOrder(async () => {
      const { picker, pickers } = this.parts;
      const { tab } = await this.admit(ticket, sender);
      // In a frame, the element's source belongs to the frame's address.
      const url = sender.frameId && sender.url && /^https?:/.test(sender.url) ? sender.url : tab.url;
      await picker.stop(tab.id);
      await this.checkSite(url);
      const [components, thumbnail] = await Promise.all([
        picker.components(sender, pick.path),
        picker.thumbnail(tab, pick.area),
      ]);
      const draft: StoredAnnotation = {
        id: crypto.randomUUID(),
        createdAt: Date.now(),
        instruction: '',
        page: { url: truncate(redact(url), 2000), title: truncate(redact(tab.title), 300) },
        tabUrl: url === tab.url ? undefined : new URL(tab.url).origin,
        element: publishable(pick, components),
        thumbnail,
      };
      await pickers.update(() => ({ [tab.id]: { ticket, draft } }));
    });
  }

  cancelled(ticket: string, sender: Sender): Promise<void> {
    return this.inOrder(async () => this.end((await this.admit(ticket, sender)).tab));
  }

  /** Rejects while the user's words are not safe yet, so that the box stays open. */
  async finished(ticket: string, choice: PickChoice, instruction: string, sender: Sender): Promise<PickResult> {
    if (choice === 'ask') return this.withDraft(ticket, sender, (tab, draft) => this.ask(tab, draft, instruction));
    const { id, count } = await this.withDraft(ticket, sender, (tab, draft) =>
      this.keep(tab, { ...draft, instruction }),
    );
    if (choice === 'add') return { message: text.added({ count }) };
    // Out of turn, so that a slow agent does not hold up the next picker.
    return this.parts.receiver.submit(id).then(
      (message) => ({ message }),
      (error: unknown) => ({ message: text.kept({ problem: messageOf(error) }), failed: true }),
    );
  }

  private withDraft<T>(
    ticket: string,
    sender: Sender,
    work: (tab: Tab, draft: StoredAnnotation) => Promise<T>,
  ): Promise<T> {
    return this.inOrder(async () => {
      const { tab, draft } = await this.admit(ticket, sender);
      if (!draft) throw new UserError(text.expired(), 'expired');
      return work(tab, draft);
    });
  }

  private async keep(tab: Tab, annotation: StoredAnnotation): Promise<{ id: string; count: number }> {
    if (!annotation.instruction) throw new UserError(text.noInstruction(), 'empty');
    const count = (await this.parts.store.count()) + 1;
    if (count > MAX_ANNOTATIONS) throw new UserError(text.listFull({ limit: MAX_ANNOTATIONS }), 'too-many');
    await this.parts.store.put(annotation);
    await this.end(tab);
    return { id: annotation.id, count };
  }

  /** Nothing that comes from a page starts a run: the question waits in the message box. */
  private async ask(tab: Tab, { element }: StoredAnnotation, question: string): Promise<PickResult> {
    const selection = [element.text, element.html, element.componentPath].filter(Boolean).join('\n');
    await this.parts.showPanel({
      windowId: tab.windowId,
      draft: question || text.aboutIt(),
      attachments: { selection },
    });
    await this.end(tab);
    return { message: text.asked() };
  }

  private async end(tab: Tab): Promise<void> {
    await this.parts.pickers.update(() => ({ [tab.id]: undefined }));
    await this.parts.picker.stop(tab.id);
  }

  private async admit(ticket: string, { tabId = -1 }: Sender): Promise<{ tab: Tab; draft?: StoredAnnotation }> {
    const [pickers, tab] = await Promise.all([this.parts.pickers.read(), this.parts.services.tabs.get(tabId)]);
    const started = pickers[tabId];
    if (!tab || started?.ticket !== ticket) throw new UserError(text.expired(), 'expired');
    return { tab, draft: started.draft };
  }

  private async checkSite(url: string): Promise<void> {
    const { blockedSites } = await this.parts.services.settings.read();
    if (blockedSites.some((site) => isOnSite(url, site)))
      throw new UserError(text.blocked({ site: hostOf(url) }), 'blocked');
  }
}
