import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Batch } from '../../core/batch';
import { rowsOf } from '../../store/batches';
import { IconButton, useLiveQuery } from '../ui';
import { StateWord } from './history';
import { runText as text } from './text';

const PAGE = 10;

/** One page of rows, which follows the present row until the user turns it. */
export function BatchRows({ batch }: { batch: Batch }): JSX.Element {
  const [chosenStart, setStart] = useState<number>();
  const start = chosenStart ?? batch.next - (batch.next % PAGE);
  const rows = useLiveQuery(() => rowsOf(batch.id, start).limit(PAGE).toArray(), [batch.id, start]) ?? [];
  const used = Object.values(batch.sources);
  return (
    <>
      <ul aria-label={text.rowResults()} class="space-y-1 text-xs">
        {rows.map(({ index, cells, state, result, outcome, reason }) => (
          <li key={index}>
            <p class="truncate">
              <span class="text-muted tabular-nums">{text.row({ number: index + 1 })}</span>{' '}
              <StateWord state={state} outcome={outcome} /> {used.map((position) => cells[position]).join(', ')}
            </p>
            {result && <p class={state === 'failed' ? 'text-muted' : 'truncate text-muted'}>{result}</p>}
            {outcome === 'unconfirmed' && reason && <p class="text-muted">{reason}</p>}
          </li>
        ))}
      </ul>
      {batch.total > PAGE && (
        <div class="flex justify-end">
          <IconButton
            small
            icon={ChevronLeft}
            label={text.earlier()}
            disabled={start === 0}
            onClick={() => setStart(start - PAGE)}
          />
          <IconButton
            small
            icon={ChevronRight}
            label={text.later()}
            disabled={start + PAGE >= batch.total}
            onClick={() => setStart(start + PAGE)}
          />
        </div>
      )}
    </>
  );
}
