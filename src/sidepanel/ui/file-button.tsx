import { Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { attempt } from './toast';

interface Props {
  label: string;
  accept?: string;
  /** What it throws is shown as a toast. */
  onFile(file: File): unknown;
}

/** A real file input that looks like a button. */
export function FileButton({ label, accept, onFile }: Props): JSX.Element {
  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // Cleared, so that choosing the same file again counts as a change.
    input.value = '';
    if (file) await attempt(() => onFile(file));
  }
  return (
    <label class="relative inline-flex min-h-8 items-center justify-center gap-1.5 rounded-lg border bg-surface px-3 py-1 font-medium outline-accent hover:bg-raised has-focus-visible:outline-2">
      <Upload aria-hidden="true" />
      {label}
      <input
        type="file"
        class="absolute inset-0 size-full cursor-pointer text-[0px] opacity-0"
        aria-label={label}
        accept={accept}
        onChange={(event) => void take(event.currentTarget)}
      />
    </label>
  );
}
