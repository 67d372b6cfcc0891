import { History, SearchX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { unfinishedRuns } from '../../store/runs';
import { Empty, Field, MoreButton, useLiveQuery } from '../ui';
import { ChatRow } from './chat-row';
import { listChats } from './listing';
import { text } from './text';

const PAGE = 20;
const LONGEST_QUERY = 200;
const TYPING_PAUSE_MS = 150;
const CLOCK_MS = 30_000;

export default function RecentView(): JSX.Element {
  const [typed, setTyped] = useState('');
  const [{ query, limit }, setWanted] = useState({ query: '', limit: PAGE });
  const [, tick] = useState(0);
  const listing = useLiveQuery(() => listChats(query, limit), [query, limit]);
  const activity = new Map(useLiveQuery(unfinishedRuns)?.map((run) => [run.chatId, run.state]));

  useEffect(() => {
    if (typed.trim() === query) return;
    const timer = setTimeout(() => setWanted({ query: typed.trim(), limit: PAGE }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, query]);
  useEffect(() => {
    const clock = setInterval(() => tick(Date.now()), CLOCK_MS);
    return () => clearInterval(clock);
  }, []);

  const { entries = [], found, hasMore } = listing ?? {};
  // Each step reads and draws the whole list, so the steps grow with it.
  const showMore = (): void => setWanted({ query, limit: Math.max(limit, Math.ceil(entries.length * 1.25) + PAGE) });
  return (
    <>
      <Field
        hideLabel
        type="search"
        label={text.search()}
        placeholder={text.search()}
        maxLength={LONGEST_QUERY}
        value={typed}
        onInput={setTyped}
      />
      <p role="status" class="sr-only">
        {found !== undefined && text.found({ count: found })}
      </p>
      {found === 0 && (
        <Empty icon={SearchX} title={text.noMatchTitle()}>
          {text.noMatch()}
        </Empty>
      )}
      {listing && found === undefined && entries.length === 0 && (
        <Empty icon={History} title={text.emptyTitle()}>
          {text.empty()}
        </Empty>
      )}
      <ul aria-label={text.chats()} class="flex flex-col gap-1.5 empty:hidden">
        {entries.map((entry) => (
          <ChatRow key={entry.chat.id} {...entry} now={Date.now()} activity={activity.get(entry.chat.id)} />
        ))}
      </ul>
      {hasMore && <MoreButton label={text.more()} onMore={showMore} />}
    </>
  );
}
