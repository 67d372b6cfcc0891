import { Brain } from 'lucide-preact';
import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { revertMemories } from '../../core/endpoints/knowledge';
import type { MemoryChange } from '../../core/knowledge/memory';
import { hasMemory } from '../../store/memories';
import { Button } from '../ui/button';
import { useLiveQuery } from '../ui/hooks';
import { attempt } from '../ui/toast';
import { text } from './text';

export default function MemoryCapturedCard({ data }: { data: MemoryChange }): JSX.Element {
  const [memory] = data.added;
  if (!memory) throw new Error('The card holds no memory.');
  const isKept = useLiveQuery(() => hasMemory(memory.id), [memory.id]) ?? true;
  const lost = data.removed.find((other) => other.text !== memory.text);
  return (
    <div class="flex items-center gap-1.5 text-xs text-muted">
      <Brain aria-hidden="true" class="size-3.5" />
      <p class="min-w-0 grow">
        {(isKept ? text.captured : text.notKept)({ text: memory.text })}{' '}
        {isKept && lost && text.gaveWay({ text: lost.text })}
      </p>
      {isKept && (
        <Button small onClick={() => attempt(() => call(revertMemories, data))}>
          {text.undo()}
        </Button>
      )}
    </div>
  );
}
