import type { JSX } from 'preact';
import type { Run } from '../../core/run';
import { withDots } from '../ui/format';

export function Request({ run }: { run: Run }): JSX.Element {
  return (
    <p dir="auto" class="max-w-[88%] self-end rounded-2xl rounded-ee-md bg-raised px-3 py-2 whitespace-pre-wrap">
      {withDots(run.prompt)}
    </p>
  );
}
