import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Collection } from '../../wording/collection';
import type { Routine } from '../../core/routines/routine';
import { catalogue } from '../../lib/text';
import { harvestsOf, removeHarvests } from '../../store/harvests';
import DatasetCard from '../knowledge/dataset.card';
import { attempt, Button, Section, Select, toast, useLiveQuery } from '../ui';
import { edit } from './commands';

const text = catalogue('routineResults', {
  title: 'Results',
  none: 'Each run adds the rows that it extracts. Run it once to choose a key.',
  count: 'Rows collected: {count}',
  key: 'Key column',
  keyHint: 'A row whose key is here already is updated, not added again.',
  noKey: 'None: keep every row of every run',
  file: 'After each run, save to Downloads',
  noFile: 'No file',
  clear: 'Clear results',
  cleared: 'Results cleared.',
});

export function Results({ routine }: { routine: Routine }): JSX.Element | null {
  const { id, name, steps, results: { key = '', file = '' } = {} } = routine;
  const stored = useLiveQuery(() => harvestsOf(id), [id]);
  const [table, names] = useMemo(() => {
    const collection = new Collection(stored ?? [], key);
    return [collection.toTable(name), [...new Set([...collection.columns, key])].filter(Boolean)] as const;
  }, [stored, key, name]);
  const count = table.rows.length;
  if (!stored || (count === 0 && !steps.some(({ action }) => action === 'extractData'))) return null;

  const set = (change: Routine['results']): unknown =>
    edit(routine, ({ results }) => ({ results: { ...results, ...change } }));
  async function clear(): Promise<void> {
    const putBack = await removeHarvests(id);
    toast(text.cleared(), { undo: async () => void (await putBack()) });
  }
  return (
    <Section title={text.title()} description={count > 0 ? text.count({ count }) : text.none()}>
      {count > 0 && <DatasetCard data={table} />}
      {names.length > 0 && (
        <Select
          label={text.key()}
          hint={text.keyHint()}
          value={key}
          options={[{ value: '', label: text.noKey() }, ...names.map((value) => ({ value, label: value }))]}
          onChange={(value) => set({ key: value || undefined })}
        />
      )}
      <Select<'' | 'csv' | 'json'>
        label={text.file()}
        value={file}
        options={[
          { value: '', label: text.noFile() },
          { value: 'csv', label: 'CSV' },
          { value: 'json', label: 'JSON' },
        ]}
        onChange={(value) => set({ file: value || undefined })}
      />
      {count > 0 && (
        <Button small variant="ghost" class="self-start" onClick={() => attempt(clear)}>
          {text.clear()}
        </Button>
      )}
    </Section>
  );
}
