import { Brain, History, MessageSquare, Repeat, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { type View, VIEWS } from '../../core/app/panel';
import { runs } from '../../store/runs';
import { chatId } from '../state/chat';
import { view } from '../state/view';
import { useLiveQuery } from '../ui/hooks';
import { text } from './text';

const ICONS = { chat: MessageSquare, recent: History, routines: Repeat, memory: Brain, settings: Settings };

function moveWithKeys(event: KeyboardEvent): void {
  const at = VIEWS.indexOf(view.value);
  const target = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
  if (target === undefined) return;
  event.preventDefault();
  view.value = VIEWS.at(target % VIEWS.length) ?? view.value;
  document.getElementById(`tab-${view.value}`)?.focus();
}

/** The views that lead to a question which the user has not answered. */
function useWaitingViews(): View[] {
  const waiting = useLiveQuery(() => runs.where('state').equals('waiting').toArray()) ?? [];
  return waiting.filter((run) => run.chatId).map((run) => (run.chatId === chatId.value ? 'chat' : 'recent'));
}

export function Tabs(): JSX.Element {
  const waitingViews = useWaitingViews();
  return (
    <div role="tablist" aria-label={text.views()} class="flex px-1" onKeyDown={moveWithKeys}>
      {VIEWS.map((name) => {
        const Icon = ICONS[name];
        const isSelected = view.value === name;
        const needsUser = !isSelected && waitingViews.includes(name);
        return (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={isSelected}
            aria-controls={isSelected ? 'view' : undefined}
            title={needsUser ? text.waiting() : undefined}
            tabIndex={isSelected ? 0 : -1}
            class="relative -mb-px flex min-w-0 flex-auto flex-col items-center gap-0.5 rounded-t-lg border-b-2 border-transparent px-1 py-1.5 text-xs font-medium text-muted -outline-offset-2 hover:text-ink aria-selected:border-accent aria-selected:text-accent"
            onClick={() => (view.value = name)}
          >
            <Icon aria-hidden="true" />
            {needsUser && <span class="absolute top-1 left-1/2 ms-2 size-2 rounded-full bg-warning" />}
            <span class="max-w-full truncate">{text[name]()}</span>
          </button>
        );
      })}
    </div>
  );
}
