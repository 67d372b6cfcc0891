import { LoaderCircle } from 'lucide-preact';
import type { JSX } from 'preact';

/** `value` runs from 0 to 1; without it, the amount is unknown. */
export function Progress({ label, value }: { label: string; value?: number }): JSX.Element {
  const percent = value === undefined ? undefined : Math.round(value * 100);
  return (
    <div class="flex flex-col gap-1">
      <div aria-hidden="true" class="flex justify-between gap-2 text-xs text-muted">
        <span>{label}</span>
        {percent !== undefined && <span class="tabular-nums">{percent}%</span>}
      </div>
      <div role="progressbar" aria-label={label} aria-valuenow={percent} class="h-1.5 rounded-full bg-line">
        <div
          class={`h-full rounded-full bg-accent transition-[width] ${percent === undefined ? 'animate-pulse' : ''}`}
          style={{ width: `${percent ?? 100}%` }}
        />
      </div>
    </div>
  );
}

export function Spinner(): JSX.Element {
  return <LoaderCircle aria-hidden="true" class="animate-spin text-accent" />;
}
