import { Brain } from 'lucide-preact';
import type { JSX } from 'preact';
import { memoryStore } from '../../store/memories';
import { settings } from '../state';
import { Empty, useLiveQuery } from '../ui';
import { MemoryForm } from './memory-form';
import { MemoryRow } from './memory-row';
import { MemoryOptions } from './options';
import { text } from './text';

export default function MemoryView(): JSX.Element {
  const memories = useLiveQuery(memoryStore.all);
  return (
    <>
      <MemoryForm />
      {memories?.length === 0 && (
        <Empty icon={Brain} title={text.emptyTitle()}>
          {text.emptyBody()}
        </Empty>
      )}
      {memories && memories.length > 0 && (
        <>
          <p class="text-xs text-muted">{text.count({ count: memories.length, limit: settings.value.memoryLimit })}</p>
          <ul aria-label={text.list()} class="flex flex-col gap-2">
            {memories.map((memory) => (
              <MemoryRow key={memory.id} memory={memory} />
            ))}
          </ul>
        </>
      )}
      <MemoryOptions />
    </>
  );
}
