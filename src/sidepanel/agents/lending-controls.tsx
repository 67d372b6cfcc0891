import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { hostOf } from '../../lib/address';
import { setLending, shareTab } from '../../core/endpoints/agents';
import { truncate } from '../../lib/text';
import { attempt, Notice, Toggle } from '../ui';
import { lending } from './lending-state';
import { text } from './text';

function useWebTabs(): chrome.tabs.Tab[] {
  const [tabs, setTabs] = useState<chrome.tabs.Tab[]>([]);
  useEffect(() => {
    const read = (): void =>
      void chrome.tabs.query({ url: ['http://*/*', 'https://*/*'], windowType: 'normal' }).then(setTabs);
    const events = [chrome.tabs.onUpdated, chrome.tabs.onRemoved];
    read();
    for (const event of events) event.addListener(read);
    return () => events.forEach((event) => event.removeListener(read));
  }, []);
  return tabs;
}

function SharedTabs(): JSX.Element {
  const tabs = useWebTabs();
  const { sharedTabIds } = lending.value;
  const opened = Object.values(lending.value.opened).flat();
  return (
    <fieldset class="flex min-w-0 flex-col gap-2">
      <legend class="mb-2 font-semibold">{text.sharedTabs()}</legend>
      {tabs.length === 0 && <p class="text-muted">{text.noTabs()}</p>}
      {tabs.map(({ id = -1, title, url = '' }) => (
        <Toggle
          key={id}
          label={truncate(title || url, 80)}
          hint={opened.includes(id) ? `${hostOf(url)} · ${text.openedByAgent()}` : hostOf(url)}
          checked={sharedTabIds.includes(id) || opened.includes(id)}
          onChange={(shared) => attempt(() => call(shareTab, { tabId: id, shared }))}
        />
      ))}
    </fieldset>
  );
}

export function LendingControls(): JSX.Element {
  const { on, agents, wrongCode } = lending.value;
  async function change(wanted: boolean): Promise<void> {
    await attempt(() => call(setLending, { on: wanted }));
    // After a refusal nothing has changed, and the switch has to be drawn as it was.
    lending.value = { ...lending.value };
  }
  return (
    <>
      <Toggle label={text.lend()} hint={text.lendHint()} checked={on} onChange={change} />
      {on && (
        <Notice tone={wrongCode ? 'warning' : agents > 0 ? 'success' : 'info'}>
          {wrongCode ? text.wrongCode() : agents > 0 ? text.agents({ count: agents }) : text.waiting()}
        </Notice>
      )}
      {on && <SharedTabs />}
    </>
  );
}
