import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  label: string;
  hint?: ComponentChildren;
  checked: boolean;
  onChange(checked: boolean): unknown;
}

export function Toggle({ label, hint, checked, onChange }: Props): JSX.Element {
  const id = useId();
  return (
    <div class="grid grid-cols-[minmax(0,1fr)_auto] gap-x-3 gap-y-0.5">
      <label for={id} class="font-medium">
        {label}
      </label>
      <input
        id={id}
        type="checkbox"
        role="switch"
        class="relative h-5 w-9 shrink-0 cursor-pointer appearance-none rounded-full border border-muted bg-raised transition-colors after:absolute after:top-0.5 after:left-0.5 after:size-3.5 after:rounded-full after:bg-muted after:transition-transform checked:border-accent checked:bg-accent checked:after:translate-x-4 checked:after:bg-on-accent forced-colors:appearance-auto"
        checked={checked}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {hint && (
        <p id={`${id}-hint`} class="col-span-2 text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
