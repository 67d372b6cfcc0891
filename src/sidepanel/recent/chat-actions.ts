import { call } from '../../browser/messaging';
import { stopRun } from '../../core/endpoints/runs';
import type { Chat } from '../../core/runs/run';
import { deleteChat, restoreChat } from '../../store/chats';
import { turnsOf, unfinishedRuns } from '../../store/runs';
import { chatId, selectChat } from '../state';
import { download, fileName, toast, withDots } from '../ui';
import { text } from './text';
import { chatToMarkdown } from './to-markdown';

export async function exportChat(chat: Chat): Promise<void> {
  const markdown = chatToMarkdown(chat, await turnsOf(chat.id).toArray());
  download(fileName(withDots(chat.title), 'md'), markdown, 'text/markdown');
}

export async function deleteWithUndo({ id, title }: Chat): Promise<void> {
  const unfinished = (await unfinishedRuns()).filter((run) => run.chatId === id);
  await Promise.all(unfinished.map((run) => call(stopRun, { runId: run.id })));
  const deleted = await deleteChat(id);
  if (!deleted) return;
  if (chatId.value === id) selectChat(crypto.randomUUID());
  toast(text.deleted({ title: withDots(title) }), { undo: () => restoreChat(deleted) });
}
