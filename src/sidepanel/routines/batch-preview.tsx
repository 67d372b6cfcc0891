import type { JSX } from 'preact';
import { type Batch, undecidedDate } from '../../core/routines/batch';
import { type DateOrder, readDate } from '../../lib/dates';
import type { Routine } from '../../core/routines/routine';
import { batches, rowsOf } from '../../store/batches';
import { QuestionCard } from '../chat/question';
import { Button, Notice, useLiveQuery } from '../ui';
import { mark } from './batch-commands';
import { dayInWords } from './batch-rows';
import { runText as text } from './text';

const WARNINGS_SHOWN = 3;

/** One answer settles every column that its own cells leave open. */
export function DateQuestion({ batch }: { batch: Batch }): JSX.Element | null {
  const example = undecidedDate(batch);
  if (!example) return null;
  const choices = (['dmy', 'mdy'] as const).flatMap((id) => {
    const date = readDate(example, id);
    return date ? { id, label: dayInWords(date) } : [];
  });
  function settle(choice: string): Promise<unknown> {
    const orders = Object.entries(batch.dateOrders ?? {}).map(([name, order]): [string, DateOrder] => [
      name,
      typeof order === 'string' ? order : (choice as DateOrder),
    ]);
    return batches.update(batch.id, { dateOrders: Object.fromEntries(orders) });
  }
  return <QuestionCard question={{ kind: 'choice', text: text.whichDay({ example }), choices }} onChoose={settle} />;
}

/** What the user should know before the first row is sent. */
export function Preview({ batch, routine }: { batch: Batch; routine: Routine }): JSX.Element {
  const { id, total, sources } = batch;
  const unfilled = routine.parameters.map(({ name }) => name).filter((name) => !Object.hasOwn(sources, name));
  const flagged = useLiveQuery(async () => (await rowsOf(id).toArray()).filter((row) => row.warning), [id]) ?? [];
  const leftOut = flagged.filter(({ state }) => state === 'skipped').map(({ index }) => index);
  const kept = flagged.filter(({ state }) => state === 'pending').map(({ index }) => index);
  return (
    <>
      <p>{text.rows({ count: total })}</p>
      {unfilled.length > 0 && <Notice tone="warning">{text.usesDefaults({ names: unfilled.join(', ') })}</Notice>}
      {flagged.length > 0 && (
        <Notice tone="warning">
          {flagged.slice(0, WARNINGS_SHOWN).map(({ index, warning }) => (
            <p key={index}>
              {text.row({ number: index + 1 })}: {warning}
            </p>
          ))}
          <p class="my-1 font-medium">{text.flaggedRows({ flagged: flagged.length, skipped: leftOut.length })}</p>
          <div class="flex flex-wrap gap-2">
            {kept.length > 0 && (
              <Button small onClick={() => mark(batch, kept, 'skipped')}>
                {text.leaveOut()}
              </Button>
            )}
            {leftOut.length > 0 && (
              <Button small onClick={() => mark(batch, leftOut, 'pending')}>
                {text.includeAnyway()}
              </Button>
            )}
          </div>
        </Notice>
      )}
    </>
  );
}
