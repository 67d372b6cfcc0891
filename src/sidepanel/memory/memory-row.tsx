import { ArrowUpToLine, Pencil, Pin, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Memory } from '../../core/knowledge/memory';
import { memoryStore, pinMemory } from '../../store/memories';
import { ageOf, attempt, IconButton, toast } from '../ui';
import { MemoryForm } from './memory-form';
import { text } from './text';

async function remove(memory: Memory): Promise<void> {
  await memoryStore.change(() => ({ added: [], removed: [memory] }));
  toast(text.deleted(), { undo: () => memoryStore.change(() => ({ added: [memory], removed: [] })) });
}

export function MemoryRow({ memory }: { memory: Memory }): JSX.Element {
  const { id, pinned, origin, usedAt } = memory;
  const row = useRef<HTMLLIElement>(null);
  const [editing, setEditing] = useState<'never' | 'now' | 'done'>('never');
  useLayoutEffect(() => {
    if (editing === 'done') row.current?.querySelector<HTMLElement>('[data-edit]')?.focus();
  }, [editing]);

  const button = { small: true, 'aria-describedby': `memory-${id}` };
  return (
    <li ref={row} class="card flex flex-col gap-1">
      {editing === 'now' ? (
        <MemoryForm memory={memory} onDone={() => setEditing('done')} />
      ) : (
        <>
          <p id={`memory-${id}`} dir="auto">
            {memory.text}
          </p>
          <div class="flex items-center gap-0.5">
            <span class="grow text-xs text-muted">
              {text.usedAgo({ age: ageOf(usedAt) })}
              {origin === 'captured' && ` · ${text.noticed()}`}
            </span>
            <IconButton
              {...button}
              icon={Pin}
              label={text.pin()}
              aria-pressed={pinned}
              class="aria-pressed:text-accent aria-pressed:*:fill-current"
              onClick={() => attempt(() => pinMemory(id, !pinned))}
            />
            <IconButton
              {...button}
              icon={ArrowUpToLine}
              label={text.touch()}
              title={text.touchHint()}
              onClick={() => attempt(() => memoryStore.touch([id]))}
            />
            <IconButton {...button} data-edit icon={Pencil} label={text.edit()} onClick={() => setEditing('now')} />
            <IconButton {...button} icon={Trash2} label={text.delete()} onClick={() => attempt(() => remove(memory))} />
          </div>
        </>
      )}
    </li>
  );
}
