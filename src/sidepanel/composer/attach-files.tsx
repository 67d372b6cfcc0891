import { Paperclip } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { UserError } from '../../core/app/errors';
import { MAX_FILE_BYTES } from '../../core/knowledge/files';
import { files } from '../../store/files';
import { attach, attachments, compose, MOST_FILES } from '../state/draft';
import { IconButton } from '../ui/button';
import { attempt } from '../ui/toast';
import { text } from './text';

async function attachFiles(chosen: File[]): Promise<void> {
  const tooLarge = chosen.find((file) => file.size > MAX_FILE_BYTES);
  if (tooLarge) throw new UserError(text.fileTooLarge({ name: tooLarge.name, limit: MAX_FILE_BYTES / 2 ** 20 }));
  if (chosen.length + (attachments.value.files?.length ?? 0) > MOST_FILES)
    throw new UserError(text.tooManyFiles({ limit: MOST_FILES }));
  for (const file of chosen) {
    // A copy: a stored `File` points at the disk, and breaks when that file changes.
    const id = await files.add(file.name, new Blob([await file.arrayBuffer()], { type: file.type }));
    attach({ files: [...(attachments.value.files ?? []), id] });
  }
  compose();
}

/** Attaches pasted or dropped files. A copy from a document holds a picture of its text too, and stays text. */
export function takeFiles(event: Event, data: DataTransfer | null): void {
  if (!data?.files.length || (event.type === 'paste' && data.types.includes('text/plain'))) return;
  event.preventDefault();
  const chosen = [...data.files];
  void attempt(() => attachFiles(chosen));
}

export function AttachButton(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const chosen = [...(currentTarget.files ?? [])];
    currentTarget.value = '';
    void attempt(() => attachFiles(chosen));
  }
  return (
    <>
      <IconButton icon={Paperclip} label={text.attach()} onClick={() => input.current?.click()} />
      <input ref={input} type="file" multiple hidden onChange={onChange} />
    </>
  );
}
