import { Repeat } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allSteps, type Routine } from '../../core/routines/routine';
import { fold } from '../../lib/words';
import { routineNames, routines } from '../../store/routines';
import { schedules } from '../../store/schedules';
import { Button, Empty, Field, useLiveQuery } from '../ui';
import { RunButton } from './run-button';
import { openRoutineId } from './selection';
import { text } from './text';

const PAGE = 30;

interface Listing {
  total: number;
  matching: number;
  shown: Routine[];
  scheduledIds: Set<string>;
}

/** Searches the index of names, and reads only the routines that are shown. */
async function listRoutines(search: string, limit: number): Promise<Listing> {
  const [names, allSchedules] = await Promise.all([routineNames(), schedules.toArray()]);
  const words = fold(search).split(/\s+/);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const matching = names
    .filter(({ name }) => words.every((word) => fold(name).includes(word)))
    .sort((a, b) => compare(a.name, b.name));
  const shown = await routines.bulkGet(matching.slice(0, limit).map(({ id }) => id));
  return {
    total: names.length,
    matching: matching.length,
    shown: shown.filter((routine) => routine !== undefined),
    scheduledIds: new Set(allSchedules.filter(({ paused }) => !paused).map(({ routineId }) => routineId)),
  };
}

function Row({ routine, isScheduled }: { routine: Routine; isScheduled: boolean }): JSX.Element {
  const facts = [
    text.steps({ count: allSteps(routine.steps).length }),
    routine.draft && text.draft(),
    isScheduled && text.scheduled(),
  ];
  return (
    <li class="flex items-center gap-1 rounded-xl border bg-surface pe-2">
      <button
        type="button"
        class="min-w-0 grow rounded-xl px-3 py-2 text-start"
        onClick={() => (openRoutineId.value = routine.id)}
      >
        <span class="block truncate font-medium">{routine.name}</span>
        <span class="block text-xs text-muted">{facts.filter(Boolean).join(' · ')}</span>
      </button>
      <RunButton routine={routine} compact />
    </li>
  );
}

export function RoutineList(): JSX.Element | null {
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const listing = useLiveQuery(() => listRoutines(search, limit), [search, limit]);
  if (!listing) return null;
  if (listing.total === 0) {
    return (
      <Empty icon={Repeat} title={text.emptyTitle()}>
        {text.emptyHint()}
      </Empty>
    );
  }
  const { shown, matching, scheduledIds } = listing;
  return (
    <>
      <Field
        type="search"
        label={text.search()}
        placeholder={text.search()}
        hideLabel
        value={search}
        onInput={setSearch}
      />
      {matching === 0 && <p class="py-6 text-center text-muted">{text.noMatch({ words: search })}</p>}
      <ul class="flex flex-col gap-2">
        {shown.map((routine) => (
          <Row key={routine.id} routine={routine} isScheduled={scheduledIds.has(routine.id)} />
        ))}
      </ul>
      {shown.length < matching && (
        <Button onClick={() => setLimit(limit + 3 * PAGE)}>{text.showMore({ count: matching - shown.length })}</Button>
      )}
    </>
  );
}
