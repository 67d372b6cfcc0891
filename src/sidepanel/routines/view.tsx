import type { JSX } from 'preact';
import { routines } from '../../store/routines';
import { Recipes } from '../teach/recipes';
import { useLiveQuery } from '../ui';
import { RoutineDetail } from './detail';
import { RoutineList } from './list';
import { openRoutineId } from './selection';
import { Toolbar } from './toolbar';

export default function RoutinesView(): JSX.Element {
  const id = openRoutineId.value;
  const open = useLiveQuery(async () => (id ? routines.get(id) : undefined), [id]);
  return (
    <div class="flex flex-col gap-3">
      <Toolbar isInRoutine={open !== undefined} />
      {open ? <RoutineDetail key={open.id} routine={open} /> : <RoutineList />}
      {!open && <Recipes />}
    </div>
  );
}
