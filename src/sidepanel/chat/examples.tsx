import { CircleHelp, CopyMinus, Group, List } from 'lucide-preact';
import type { JSX } from 'preact';
import { compose } from '../state/draft';
import { send } from '../state/send';

/** The grammar is English, so these stay as they are in every language. */
const EXAMPLES = [
  { Icon: Group, command: 'group tabs by site' },
  { Icon: List, command: 'list tabs' },
  { Icon: CopyMinus, command: 'close duplicates' },
  { Icon: CircleHelp, command: '/help' },
];

function run(command: string): void {
  void send(command);
  compose();
}

export function Examples(): JSX.Element {
  return (
    <div lang="en" class="grid grid-cols-[auto_auto] gap-1.5">
      {EXAMPLES.map(({ Icon, command }) => (
        <button
          key={command}
          type="button"
          class="flex items-center gap-2 rounded-xl border bg-surface px-3 py-2 text-start hover:border-accent"
          onClick={() => run(command)}
        >
          <Icon aria-hidden="true" class="text-accent" />
          {command}
        </button>
      ))}
    </div>
  );
}
