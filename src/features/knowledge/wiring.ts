import { step } from '../../core/actions/step';
import { installMenus, openForMenuClick } from '../../browser/context-menus';
import { PageReader } from '../../browser/reader/page-reader';
import { handle } from '../../core/endpoints/endpoint';
import {
  captureCurrentPage,
  currentPage,
  readAhead,
  refreshMenus,
  revertMemories,
  saveMemory,
  showCitation,
} from '../../core/endpoints/knowledge';
import type { App, Supplier } from '../../core/app/feature';
import { createKnowledge } from '.';
import { isForAnswering } from './answers/answer';
import { capturePage, readablePage } from './current-page';
import { stepsAfterAsking } from './memory/asked-for';
import { captureFacts, stepsToRemember } from './memory/capture';
import { FactBook } from './memory/fact-book';
import { MemoryBook } from './memory/memory-book';
import { chatArchive } from '../../store/chat-archive';
import { memoryStore } from '../../store/memories';
import { readSettings } from '../../store/settings';

/** For work that no run owns, and so no Stop button ends. */
const deadline = (): AbortSignal => AbortSignal.timeout(60_000);

export default function knowledge({ services, runner }: App): Supplier<'facts' | 'knowledge' | 'memories' | 'reader'> {
  const reader = new PageReader(services);
  const memories = new MemoryBook(memoryStore, { read: readSettings });

  // Reading the settings sets the language.
  const showMenus = (): Promise<void> => readSettings().then(installMenus);
  chrome.runtime.onInstalled.addListener(showMenus);
  chrome.contextMenus.onClicked.addListener((click, tab) => {
    const request = tab && openForMenuClick(click, tab);
    if (request) void runner.start(request);
  });

  return {
    services: { reader, memories, facts: new FactBook(memories), knowledge: createKnowledge(memories, chatArchive) },
    handlers: [
      handle(currentPage, ({ windowId }) => readablePage(services, windowId)),
      handle(readAhead, ({ tabId }) => reader.readAhead(tabId, deadline())),
      handle(showCitation, (citation) => reader.show(citation, deadline())),
      handle(captureCurrentPage, ({ windowId }) => capturePage(services, windowId, deadline())),
      handle(saveMemory, ({ id, text }) => (id ? memories.edit(id, text) : memories.add(text, 'told'))),
      handle(revertMemories, (change) => memories.revert(change)),
      handle(refreshMenus, showMenus),
    ],
    runStarted: captureFacts,
    recall: (prompt, context) => memories.recall(prompt, context),
    command: async (question, context) =>
      (await stepsAfterAsking(context)) ??
      stepsToRemember(context) ??
      ((await isForAnswering(question, context)) ? [step('answer', { question })] : undefined),
    erase: () => reader.forget(),
  };
}
