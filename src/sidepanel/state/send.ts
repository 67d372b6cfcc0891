import { signal } from '@preact/signals';
import { call } from '../../browser/messaging';
import { startRun } from '../../core/endpoints/runs';
import type { RunRequest } from '../../core/runs/run';
import { attempt } from '../ui/toast';
import { chatId, rememberChat } from './chat';
import { attachments, draft } from './draft';
import { settings } from './settings';
import { view, windowId } from './view';

type SendOptions = Pick<RunRequest, 'steps' | 'original' | 'attachments' | 'chatId'>;

/** Goes up with each message, so that the transcript can scroll to it. */
export const sentCount = signal(0);

/** Starts a turn in the open chat and shows it. Resolves with the run's id, or with undefined after a toast. */
export function send(prompt: string, options: SendOptions = {}): Promise<string | undefined> {
  const request = {
    prompt,
    ...options,
    // The page chip as it is now decides, even for the attachments of an earlier turn.
    attachments: { ...options.attachments, withoutPage: !settings.value.pageContext || undefined },
    chatId: options.chatId ?? chatId.value,
  };
  view.value = 'chat';
  sentCount.value++;
  rememberChat(chatId.value);
  return attempt(async () => call(startRun, { ...request, windowId: await windowId() }));
}

/** Sends what is in the message box. If it cannot be sent, it goes back there. */
export async function sendDraft(original?: string): Promise<void> {
  const [words, attached] = [draft.value, attachments.value];
  if (!words.trim()) return;
  draft.value = '';
  attachments.value = {};
  if (await send(words, { original, attachments: attached })) return;
  draft.value = [words, draft.value].filter(Boolean).join('\n');
  attachments.value = { ...attached, ...attachments.value };
}
