import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { revertMemories, saveMemory } from '../../core/endpoints/knowledge';
import { messageOf } from '../../core/app/errors';
import type { Memory } from '../../core/knowledge/memory';
import { Button, Field, toast } from '../ui';
import { text } from './text';

/** Adds a memory, or rewrites the one that it is given. */
export function MemoryForm({ memory, onDone }: { memory?: Memory; onDone?(): void }): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const [words, setWords] = useState(memory?.text ?? '');
  const [error, setError] = useState<string>();
  useLayoutEffect(() => memory && form.current?.querySelector('input')?.focus(), []);

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    try {
      const change = await call(saveMemory, { id: memory?.id, text: words });
      const lost = change.removed.find(
        (other) => other.id !== memory?.id && change.added.every((kept) => kept.text !== other.text),
      );
      if (lost) toast(text.gaveWay({ text: lost.text }), { undo: () => call(revertMemories, change) });
      // The user may have begun the next one meanwhile.
      setWords((current) => (current === words ? '' : current));
      setError(undefined);
      onDone?.();
    } catch (failure) {
      setError(messageOf(failure));
    }
  }

  return (
    <form
      ref={form}
      class="flex items-start gap-2"
      onSubmit={save}
      onKeyDown={(event) => event.key === 'Escape' && !event.isComposing && onDone?.()}
    >
      <Field
        hideLabel
        label={memory ? text.editField() : text.newMemory()}
        placeholder={text.placeholder()}
        value={words}
        error={error}
        onInput={setWords}
      />
      <Button type="submit" variant="primary">
        {memory ? text.save() : text.add()}
      </Button>
      {memory && <Button onClick={onDone}>{text.cancel()}</Button>}
    </form>
  );
}
