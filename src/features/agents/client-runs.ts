import type { z } from 'zod';
import { UserError } from '../../core/app/errors';
import type { App } from '../../core/app/feature';
import type { Client, runInBrowser, RunReport, VisibleTab } from '../../core/endpoints/browser-methods';
import type { RunOptions, RunRequest } from '../../core/runs/run';
import type { Tab } from '../../core/tabs/tabs';
import { text } from './text';

export type ClientRequest = z.output<typeof runInBrowser.input>;

/** Which tabs belong to which client. */
export interface Scope {
  /** Resolves with a test for the tabs that the client may see, and with those that it opened. */
  of(client: Client): Promise<{ maySee(tab: Tab): boolean; opened: number[] }>;
  noteOpened(client: Client, tabIds: number[]): Promise<void>;
}

export async function visibleTabs({ services }: App, scope: Scope, client: Client): Promise<VisibleTab[]> {
  const [{ tabs, groups }, { maySee, opened }] = await Promise.all([services.tabs.arrangement(), scope.of(client)]);
  return tabs.filter(maySee).map(({ id, url, title, groupId }) => ({
    id,
    url,
    title,
    opened: opened.includes(id),
    group: groups.find((group) => group.id === groupId)?.title,
  }));
}

/** Takes a program's request through the runner, confined to the tabs of its scope. */
export async function runForClient(
  app: App,
  scope: Scope,
  { client, prompt, steps, tabId }: ClientRequest,
  terms: Pick<RunRequest, 'approved' | 'background'> & RunOptions,
  signal: AbortSignal,
): Promise<RunReport> {
  const { ask, ...standing } = terms;
  const onlyTabIds = (await visibleTabs(app, scope, client)).map((tab) => tab.id);
  if (tabId !== undefined && !onlyTabIds.includes(tabId)) throw new UserError(text.notVisible(), 'tab-closed');
  const front = tabId ?? (await app.services.tabs.current())?.id;

  const { id, ended } = await app.runner.start(
    {
      ...standing,
      source: 'bridge',
      prompt,
      steps,
      onlyTabIds,
      tabId: onlyTabIds.find((visible) => visible === front),
      // The panel can show a run only in a chat, and words may refer to an earlier turn.
      chatId: ask && steps ? undefined : client.id,
    },
    { ask },
  );
  const stop = (): void => void app.runner.stop(id);
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  const { run, data } = await ended;
  await scope.noteOpened(client, run.openedTabIds);
  return { run, data, tabs: await visibleTabs(app, scope, client) };
}
