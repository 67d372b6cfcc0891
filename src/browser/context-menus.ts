import { step } from '../core/actions/step';
import { createQueue } from '../lib/async';
import { isReadable } from '../core/knowledge/reader';
import { MAX_PROMPT_LENGTH, type RunRequest } from '../core/runs/run';
import { maskSecrets, withoutCardNumbers } from '../lib/secrets';
import { catalogue, currentLanguage } from '../lib/text';
import { showPanel } from './panel';

const text = catalogue('contextMenus', {
  ask: 'Ask about this…',
  explain: 'Explain this',
  summarise: 'Summarize this',
  translate: 'Translate this into {language}',
  remember: 'Remember this',
  summarisePage: 'Summarize this page',
  extract: 'Extract the table',
});

const ON_A_SELECTION = ['ask', 'explain', 'summarise', 'translate', 'remember'] as const;
const ON_A_PAGE = ['summarisePage', 'extract'] as const;
const ENTRIES = [...ON_A_SELECTION, ...ON_A_PAGE];
type Entry = (typeof ENTRIES)[number];

const inTurn = createQueue();

function titleOf(entry: Entry): string {
  const language = currentLanguage();
  return text[entry]({ language: new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language });
}

/** Makes the entries, or renames them after a change of language. */
export const installMenus = (): Promise<void> => inTurn(createEntries);

async function createEntries(): Promise<void> {
  await chrome.contextMenus.removeAll();
  for (const id of ENTRIES) {
    chrome.contextMenus.create({
      id,
      title: titleOf(id),
      contexts: [ON_A_PAGE.some((entry) => entry === id) ? 'page' : 'selection'],
      documentUrlPatterns: ['http://*/*', 'https://*/*', 'file:///*'],
    });
  }
}

/** The step is fixed by the entry, so the selected text is never read as a request. */
function stepsFor(entry: Entry, selection: string): RunRequest['steps'] {
  if (entry === 'summarisePage') return [step('getPageContent')];
  if (entry === 'extract') return [step('extractData')];
  if (entry === 'remember') return [step('remember', { text: maskSecrets(selection) })];
  return [step('answer', { question: titleOf(entry) })];
}

/** Opens the panel for a click on an entry, and returns the run to start there, if the entry has one. */
export function openForMenuClick(click: chrome.contextMenus.OnClickData, tab: chrome.tabs.Tab): RunRequest | undefined {
  const entry = ENTRIES.find((id) => id === click.menuItemId);
  if (!entry) return undefined;
  const selection = withoutCardNumbers(click.selectionText ?? '');
  const selectionUrl = [click.frameUrl, click.pageUrl, tab.url].find((url) => isReadable(url ?? ''));
  const attachments = selection ? { selection, selectionUrl } : undefined;
  const { id: tabId, windowId } = tab;
  if (entry === 'ask') {
    void showPanel({ windowId, attachments });
    return undefined;
  }
  const chatId = crypto.randomUUID();
  void showPanel({ windowId, chatId });
  const steps = stepsFor(entry, (click.selectionText ?? '').slice(0, MAX_PROMPT_LENGTH));
  return { source: 'menu', prompt: titleOf(entry), steps, chatId, windowId, tabId, attachments };
}
