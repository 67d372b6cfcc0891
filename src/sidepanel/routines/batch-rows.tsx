import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Batch, type BatchRow, dateInCell, isUnderWay } from '../../core/routines/batch';
import type { WrittenDate } from '../../lib/dates';
import { currentLanguage } from '../../lib/text';
import { rowsOf } from '../../store/batches';
import { Button, IconButton, Toggle, useLiveQuery } from '../ui';
import { mark, start } from './batch-commands';
import { StateWord } from './history';
import { runText as text } from './text';

const PAGE = 10;

export const dayInWords = ({ day }: WrittenDate): string =>
  new Date(day).toLocaleDateString(currentLanguage(), { dateStyle: 'long', timeZone: 'UTC' });

const needsALook = ({ state, outcome }: BatchRow): boolean =>
  state === 'failed' || state === 'skipped' || outcome === 'unconfirmed';

function Row({ batch, row }: { batch: Batch; row: BatchRow }): JSX.Element {
  const { index, cells, state, result, outcome, reason, warning } = row;
  const name = text.row({ number: index + 1 });
  // A date is shown as it was read, so that a wrong reading is seen before it is sent.
  const values = Object.entries(batch.sources).map(([parameter, at]) => {
    const date = cells[at] && dateInCell(batch, parameter, cells[at]);
    return date ? `${dayInWords(date)} ${date.clock}`.trim() : cells[at];
  });
  return (
    <li>
      <p class="truncate" title={values.join(', ')}>
        <span class="text-muted tabular-nums">{name}</span> <StateWord state={state} outcome={outcome} />{' '}
        {values.join(', ')}
      </p>
      {result && <p class={state === 'failed' ? 'text-muted' : 'truncate text-muted'}>{result}</p>}
      {outcome === 'unconfirmed' && reason && <p class="text-muted">{reason}</p>}
      {state === 'skipped' && batch.state !== 'ready' && <p class="text-muted">{warning}</p>}
      {needsALook(row) && batch.state !== 'ready' && !isUnderWay(batch) && (
        <div role="group" aria-label={name} class="my-1 flex flex-wrap gap-2">
          <Button small onClick={() => start(batch, { only: index })}>
            {state === 'skipped' ? text.runRow() : text.retryRow()}
          </Button>
          <Button small onClick={() => mark(batch, [index], 'done')}>
            {text.markDone()}
          </Button>
        </div>
      )}
    </li>
  );
}

/** One page of rows, which follows the present row until the user turns it. */
export function BatchRows({ batch }: { batch: Batch }): JSX.Element {
  const { id, next, total, failed, skipped = 0, unconfirmed = 0 } = batch;
  const [chosenStart, setStart] = useState<number>();
  const [wantsFew, setWantsFew] = useState(false);
  const toLookAt = failed + skipped + unconfirmed;
  const canNarrow = total > PAGE && toLookAt > 0 && !isUnderWay(batch);
  const isNarrowed = canNarrow && wantsFew;
  const count = isNarrowed ? toLookAt : total;
  const wanted = Math.min(chosenStart ?? (isNarrowed ? 0 : next), count - 1);
  const from = wanted - (wanted % PAGE);
  const page = (): Promise<BatchRow[]> =>
    (isNarrowed ? rowsOf(id).filter(needsALook).offset(from) : rowsOf(id, from)).limit(PAGE).toArray();
  const rows = useLiveQuery(page, [id, from, isNarrowed]) ?? [];
  function narrow(isOn: boolean): void {
    setWantsFew(isOn);
    setStart(undefined);
  }
  return (
    <>
      {canNarrow && <Toggle label={text.onlyProblems()} checked={wantsFew} onChange={narrow} />}
      <ul aria-label={text.rowResults()} class="space-y-1 text-xs">
        {rows.map((row) => (
          <Row key={row.index} batch={batch} row={row} />
        ))}
      </ul>
      {count > PAGE && (
        <div class="flex justify-end">
          <IconButton
            small
            icon={ChevronLeft}
            label={text.earlier()}
            disabled={from === 0}
            onClick={() => setStart(from - PAGE)}
          />
          <IconButton
            small
            icon={ChevronRight}
            label={text.later()}
            disabled={from + PAGE >= count}
            onClick={() => setStart(from + PAGE)}
          />
        </div>
      )}
    </>
  );
}
