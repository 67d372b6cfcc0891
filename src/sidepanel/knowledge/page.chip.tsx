import { FileText, FileX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { currentPage, readAhead, refreshMenus } from '../../core/endpoints/knowledge';
import type { Tab } from '../../core/tabs/tabs';
import { saveSettings, settings, windowId } from '../state';
import { text } from './text';

export const order = 10;

/** Tabs change in bursts, as when many are closed at once. */
const FOLLOW_AFTER_MS = 150;
/** A tab that the user only passes through is not read. */
const READ_AFTER_MS = 1500;

function useCurrentPage(): Tab | undefined {
  const [page, setPage] = useState<Tab>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const look = async (): Promise<void> =>
      setPage(await call(currentPage, { windowId: await windowId() }).catch(() => undefined));
    const follow = (): void => {
      clearTimeout(timer);
      timer = setTimeout(look, FOLLOW_AFTER_MS);
    };
    const events = [chrome.tabs.onActivated, chrome.tabs.onUpdated, chrome.tabs.onRemoved];
    for (const event of events) event.addListener(follow);
    void look();
    return () => {
      clearTimeout(timer);
      for (const event of events) event.removeListener(follow);
    };
  }, [settings.value.blockedSites.join()]);
  return page;
}

/** Names the page that questions draw on, and turns that off and on. */
export default function PageChip(): JSX.Element | null {
  const page = useCurrentPage();
  const { pageContext: isOn, language } = settings.value;

  useEffect(() => void call(refreshMenus, {}).catch(() => undefined), [language]);
  useEffect(() => {
    if (!page || page.loading || !isOn) return;
    // A page that cannot be read says so when it is asked about.
    const read = (): unknown => document.hidden || call(readAhead, { tabId: page.id }).catch(() => undefined);
    const timer = setTimeout(read, READ_AFTER_MS);
    return () => clearTimeout(timer);
  }, [page?.id, page?.url, page?.loading, isOn]);

  if (!page) return null;
  const Icon = isOn ? FileText : FileX;
  return (
    <button
      type="button"
      aria-pressed={isOn}
      aria-label={text.usePage()}
      title={isOn ? text.pageOn({ title: page.title }) : text.pageOff()}
      class="inline-flex min-h-6 max-w-full items-center gap-1 rounded-md border border-dashed px-2 text-xs text-muted aria-pressed:border-transparent aria-pressed:bg-raised aria-pressed:text-ink"
      onClick={() => saveSettings({ pageContext: !isOn })}
    >
      <Icon aria-hidden="true" class={`size-3.5 ${isOn ? 'text-accent' : ''}`} />
      <span class={`max-w-48 truncate ${isOn ? '' : 'line-through'}`}>{page.title || page.url}</span>
    </button>
  );
}
