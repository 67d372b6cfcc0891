import type { JSX } from 'preact';
import { Notice } from '../ui/notice';
import { text } from './text';

export function StorageFailure({ reason }: { reason: string }): JSX.Element {
  return (
    <main class="p-3">
      <Notice tone="error">{`${text.storageFailure()}\n\n${reason}`}</Notice>
    </main>
  );
}
