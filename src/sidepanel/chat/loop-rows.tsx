import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Loop } from '../../core/routines/loop';
import { withDots } from '../ui/format';
import { Progress } from '../ui/progress';
import { loopText as text } from './text';

const COLOURS = { done: 'text-success', unconfirmed: 'text-warning', failed: 'text-danger', waiting: 'text-muted' };

/** How far a loop has come, and on request what became of each row. */
export function LoopRows({ loop: { rows, isOver } }: { loop: Loop }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (rows.length === 0) return null;
  const finished = rows.filter(({ state }) => state).length;
  const failed = rows.filter(({ state }) => state === 'failed').length;
  const label = (failed > 0 ? text.progressWithFailed : text.progress)({ finished, total: rows.length, failed });
  return (
    <div class="mt-1 flex flex-col gap-1">
      {!isOver && <Progress label={label} value={finished / rows.length} />}
      <details class="text-xs" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary class="cursor-pointer py-1 text-muted">{isOver ? label : text.eachRow()}</summary>
        <ol
          tabIndex={0}
          aria-label={text.eachRow()}
          class="max-h-60 list-inside list-decimal space-y-1 overflow-y-auto"
        >
          {isOpen &&
            rows.map(({ name, state = 'waiting' as const, note }, index) => (
              <li key={index}>
                <span class={`font-medium ${COLOURS[state]}`}>{text[state]()}</span> {name}
                {note && <p class="text-muted">{withDots(note)}</p>}
              </li>
            ))}
        </ol>
      </details>
    </div>
  );
}
