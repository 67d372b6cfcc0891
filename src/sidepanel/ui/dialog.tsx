import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button';
import { text } from './text';
import { Toasts } from './toast';

/** A modal that is open for as long as it is rendered. Escape closes it, and focus goes back to where it was. */
export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }): JSX.Element {
  const { title, onClose, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      class="m-auto max-h-[90dvh] w-[calc(100%-1.5rem)] max-w-md flex-col rounded-2xl border bg-page text-ink shadow-xl backdrop:bg-[#0008] open:flex"
      onCancel={onClose}
    >
      <h2 id={titleId} class="ps-4 pe-12 pt-3 text-base font-semibold">
        {title}
      </h2>
      <div class="relative flex flex-col gap-3 overflow-y-auto p-4 pt-3">{children}</div>
      <div class="absolute end-2 top-2">
        <IconButton icon={X} label={text.close()} onClick={onClose} />
      </div>
      <Toasts inDialog />
    </dialog>
  );
}
