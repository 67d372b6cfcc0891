import { Download, Pencil, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Chat, RunState } from '../../core/runs/run';
import { chats } from '../../store/runs';
import { chatId, openChat } from '../state';
import { ageOf, attempt, IconButton, withDots } from '../ui';
import { isComposing } from '../ui/keys';
import { deleteWithUndo, exportChat } from './chat-actions';
import { text } from './text';

const LONGEST_TITLE = 200;

function TitleEditor({ chat, onDone }: { chat: Chat; onDone(): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const isCancelled = useRef(false);
  useLayoutEffect(() => {
    if (!input.current) return;
    input.current.value = chat.title;
    input.current.focus();
    input.current.select();
  }, []);

  function save(): void {
    const title = input.current?.value.trim();
    if (title && !isCancelled.current) void attempt(() => chats.update(chat.id, { title }));
    onDone();
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event) || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    isCancelled.current = event.key === 'Escape';
    // Leaving the field is what saves it.
    input.current?.closest('li')?.querySelector<HTMLElement>('[data-rename]')?.focus();
  }
  return (
    <div class="grow p-2.5">
      <input
        ref={input}
        class="input"
        aria-label={text.title()}
        maxLength={LONGEST_TITLE}
        onBlur={save}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}

interface Props {
  chat: Chat;
  now: number;
  /** The words around a search hit. */
  excerpt?: string;
  activity?: RunState;
}

export function ChatRow({ chat, now, excerpt, activity }: Props): JSX.Element {
  const [isRenaming, setRenaming] = useState(false);
  const row = useRef<HTMLLIElement>(null);
  const titleId = useId();
  const isCurrent = chat.id === chatId.value;

  function remove(): void {
    const neighbour = row.current?.nextElementSibling ?? row.current?.previousElementSibling;
    neighbour?.querySelector('button')?.focus();
    void attempt(() => deleteWithUndo(chat));
  }

  const action = { small: true, 'aria-describedby': isRenaming ? undefined : titleId };
  return (
    <li ref={row} class={`flex items-center rounded-xl border bg-surface pe-1.5 ${isCurrent ? 'border-accent' : ''}`}>
      {isRenaming ? (
        <TitleEditor chat={chat} onDone={() => setRenaming(false)} />
      ) : (
        <button
          type="button"
          aria-current={isCurrent}
          class="group flex min-w-0 grow flex-col gap-0.5 rounded-xl py-2 ps-3 pe-1 text-start"
          onClick={() => openChat(chat.id)}
        >
          <span id={titleId} class="w-full truncate font-medium group-hover:text-accent">
            {withDots(chat.title)}
          </span>
          {excerpt && <span class="line-clamp-2 text-xs wrap-anywhere">{withDots(excerpt)}</span>}
          <span class="text-xs text-muted">
            {text.messages({ count: chat.messageCount })} ·{' '}
            {activity ? (
              <span class="font-medium text-accent">{activity === 'waiting' ? text.waiting() : text.running()}</span>
            ) : (
              <time dateTime={new Date(chat.updatedAt).toISOString()}>{ageOf(chat.updatedAt, now)}</time>
            )}
          </span>
        </button>
      )}
      <IconButton {...action} data-rename icon={Pencil} label={text.rename()} onClick={() => setRenaming(true)} />
      <IconButton {...action} icon={Download} label={text.export()} onClick={() => attempt(() => exportChat(chat))} />
      <IconButton {...action} icon={Trash2} label={text.delete()} onClick={remove} />
    </li>
  );
}
