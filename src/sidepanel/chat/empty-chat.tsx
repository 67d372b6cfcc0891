import { CircleHelp, CopyMinus, Group, List } from 'lucide-preact';
import type { JSX } from 'preact';
import { compose } from '../state/draft';
import { send } from '../state/send';
import { text } from './text';

/** The grammar is English, so these stay as they are in every language. */
const EXAMPLES = [
  { Icon: Group, command: 'group tabs by site' },
  { Icon: CopyMinus, command: 'close duplicates' },
  { Icon: List, command: 'list tabs' },
  { Icon: CircleHelp, command: '/help' },
];

export function EmptyChat(): JSX.Element {
  function run(command: string): void {
    void send(command);
    compose();
  }
  return (
    <div class="relative flex min-h-0 grow overflow-y-auto">
      <div class="m-auto flex w-full max-w-sm flex-col gap-2 p-5">
        <h2 class="text-xl font-semibold tracking-tight">{text.greeting()}</h2>
        <p class="mb-2 text-muted">{text.introduction()}</p>
        {EXAMPLES.map(({ Icon, command }) => (
          <button
            key={command}
            type="button"
            lang="en"
            class="flex items-center gap-2.5 rounded-xl border bg-surface px-3 py-2 text-start hover:border-accent"
            onClick={() => run(command)}
          >
            <Icon aria-hidden="true" class="text-accent" />
            {command}
          </button>
        ))}
      </div>
    </div>
  );
}
