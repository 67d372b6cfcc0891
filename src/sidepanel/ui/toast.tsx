import { signal } from '@preact/signals';
import { CircleAlert, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../core/app/errors';
import { Button, IconButton } from './button';
import { text } from './text';

interface Toast {
  id: number;
  message: string;
  error?: boolean;
  undo?(): unknown;
  /** Stays until it is dismissed. */
  lasting?: boolean;
}

const MOST_SHOWN = 3;
const BRIEF_MS = 5000;
const LONG_MS = 15_000;

const toasts = signal<Toast[]>([]);
const openDialogs = signal(0);
let lastId = 0;

export function toast(message: string, options: Omit<Toast, 'id' | 'message'> = {}): void {
  const others = toasts.value.filter((shown) => shown.undo || shown.message !== message);
  toasts.value = [...others, { id: ++lastId, message, ...options }].slice(-MOST_SHOWN);
}

export const clearToasts = (): void => void (toasts.value = []);

/** Does the work, and shows its failure as a toast. Resolves with undefined if it failed. */
export async function attempt<Result>(work: () => Result): Promise<Awaited<Result> | undefined> {
  try {
    return await work();
  } catch (error) {
    toast(messageOf(error), { error: true });
    return undefined;
  }
}

function ToastView({ id, message, error, undo, lasting }: Toast): JSX.Element {
  const [isHeld, setHeld] = useState(false);
  const dismiss = (): void => void (toasts.value = toasts.value.filter((shown) => shown.id !== id));
  useEffect(() => {
    const timer = isHeld || lasting ? undefined : setTimeout(dismiss, error || undo ? LONG_MS : BRIEF_MS);
    return () => clearTimeout(timer);
  }, [isHeld]);
  return (
    <div
      role={error ? 'alert' : undefined}
      class="mx-3 mb-2 flex items-center gap-2 rounded-xl border bg-surface py-1.5 ps-3 pe-1.5 shadow-md"
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocusIn={() => setHeld(true)}
      onFocusOut={() => setHeld(false)}
    >
      {error && <CircleAlert aria-hidden="true" class="text-danger" />}
      <span class="min-w-0 grow">{message}</span>
      {undo && (
        <Button
          small
          onClick={() => {
            dismiss();
            void attempt(undo);
          }}
        >
          {text.undo()}
        </Button>
      )}
      <IconButton small icon={X} label={text.dismiss()} onClick={dismiss} />
    </div>
  );
}

/** Toasts take room of their own, so they never cover a control. A modal hides the page's, and so shows them itself. */
export function Toasts({ inDialog = false }: { inDialog?: boolean }): JSX.Element {
  useLayoutEffect(() => {
    if (!inDialog) return;
    openDialogs.value++;
    return () => void openDialogs.value--;
  }, []);
  const shown = inDialog || openDialogs.value === 0 ? toasts.value : [];
  return (
    <div aria-live="polite" class="mx-auto w-full max-w-3xl shrink-0">
      {shown.map((each) => (
        <ToastView key={each.id} {...each} />
      ))}
    </div>
  );
}
