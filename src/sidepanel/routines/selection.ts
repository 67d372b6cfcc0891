import { signal } from '@preact/signals';
import { view } from '../state/view';

/** The routine that the view shows in place of the list. */
export const openRoutineId = signal<string | undefined>(undefined);

export function showRoutine(id: string): void {
  openRoutineId.value = id;
  view.value = 'routines';
}
