import { readFileSync } from 'node:fs';
import { backupOf } from './chats';

export const messageBox = (panel) => panel.getByRole('textbox', { name: 'Message' });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const showView = (panel, name) => panel.getByRole('tab', { name }).click();

export const seed = (deckhand, contents) => deckhand.call('backup.import', { text: backupOf(contents) });

/** The rows of the Recent view, or those with some words. */
export const chatRows = (panel, hasText) => panel.getByRole('listitem').filter({ hasText });

export async function openChat(panel, title) {
  await showView(panel, 'Recent');
  await panel.getByRole('button', { name: title }).click();
}

/** Clicks a control, and resolves with the name and the text of the file that it saves. */
export async function savedBy(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

/** Opens the real side panel beside the window of the panel's tab. Chrome allows that only in a gesture. */
export async function openSidePanel({ context, panel }) {
  const opened = context.waitForEvent('page');
  await panel.evaluate(async () => chrome.sidePanel.open({ windowId: (await chrome.windows.getCurrent()).id }));
  const sidePanel = await opened;
  await messageBox(sidePanel).waitFor();
  return sidePanel;
}
