import { Brain, History, MessageSquare, Settings, Workflow } from 'lucide-preact';
import type { JSX } from 'preact';
import { VIEWS } from '../../core/panel';
import { view } from '../state/view';
import { text } from './text';

const ICONS = { chat: MessageSquare, recent: History, routines: Workflow, memory: Brain, settings: Settings };

function moveWithKeys(event: KeyboardEvent): void {
  const at = VIEWS.indexOf(view.value);
  const target = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
  if (target === undefined) return;
  event.preventDefault();
  view.value = VIEWS.at(target % VIEWS.length)!;
  document.getElementById(`tab-${view.value}`)?.focus();
}

export function Tabs(): JSX.Element {
  return (
    <div role="tablist" aria-label={text.views()} class="flex px-1" onKeyDown={moveWithKeys}>
      {VIEWS.map((name) => {
        const Icon = ICONS[name];
        const isSelected = view.value === name;
        return (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={isSelected}
            aria-controls={isSelected ? 'view' : undefined}
            tabIndex={isSelected ? 0 : -1}
            class="-mb-px flex min-w-0 flex-auto flex-col items-center gap-0.5 rounded-t-lg border-b-2 border-transparent px-1 py-1.5 text-xs font-medium text-muted -outline-offset-2 hover:text-ink aria-selected:border-accent aria-selected:text-accent"
            onClick={() => (view.value = name)}
          >
            <Icon aria-hidden="true" />
            <span class="max-w-full truncate">{text[name]()}</span>
          </button>
        );
      })}
    </div>
  );
}
