import { type LucideIcon, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { text } from './text';

export function Chip(props: { label: string; icon?: LucideIcon; onRemove?(): unknown }): JSX.Element {
  const { label, icon: Icon, onRemove } = props;
  return (
    <span class="inline-flex min-h-6 max-w-full items-center gap-1 rounded-md bg-raised ps-2 text-xs" title={label}>
      {Icon && <Icon aria-hidden="true" class="size-3.5 text-muted" />}
      <span class={`max-w-48 truncate ${onRemove ? '' : 'pe-2'}`}>{label}</span>
      {onRemove && (
        <button
          type="button"
          class="grid size-6 shrink-0 place-items-center rounded-md text-muted hover:text-ink"
          aria-label={text.remove({ name: label })}
          onClick={onRemove}
        >
          <X aria-hidden="true" class="size-3.5" />
        </button>
      )}
    </span>
  );
}
