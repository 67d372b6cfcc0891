import { Brain } from 'lucide-preact';
import type { JSX } from 'preact';
import type { KnowledgeCards } from '../../core/knowledge/knowledge';
import { text } from './text';

export default function MemoriesUsedCard({ data }: { data: KnowledgeCards['memories-used'] }): JSX.Element {
  return (
    <div class="flex gap-1.5 text-xs text-muted">
      <Brain aria-hidden="true" class="mt-0.5 size-3.5" />
      <div class="min-w-0">
        <p class="font-medium">{text.used({ count: data.length })}</p>
        <ul>
          {data.map((memory) => (
            <li key={memory.id} dir="auto" title={memory.text} class="truncate">
              {memory.text}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
