import type { JSX } from 'preact';
import { Button } from '../ui/button';
import { text } from './chat-text';
import { showRoutine } from './selection';

export default function RoutineCard({ data }: { data: { routineId: string } }): JSX.Element {
  return (
    <Button small class="self-start" onClick={() => showRoutine(data.routineId)}>
      {text.review()}
    </Button>
  );
}
