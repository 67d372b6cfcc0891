import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { leastRecentlyUsed } from '../../core/knowledge/memory';
import { knowledgeSettings, MAX_MEMORY_LIMIT } from '../../core/settings/knowledge';
import { memoryStore } from '../../store/memories';
import { saveSettings, settings } from '../state';
import { attempt, Field, Section, toast, Toggle } from '../ui';
import { text } from './text';

async function setLimit(memoryLimit: number): Promise<void> {
  const before = settings.value.memoryLimit;
  if (!(await saveSettings({ memoryLimit }))) return;
  const { removed } = await memoryStore.change((all) => ({ added: [], removed: leastRecentlyUsed(all, memoryLimit) }));
  if (removed.length === 0) return;
  async function undo(): Promise<void> {
    await saveSettings({ memoryLimit: before });
    await memoryStore.change(() => ({ added: removed, removed: [] }));
  }
  toast(text.trimmed({ count: removed.length }), { undo });
}

export function MemoryOptions(): JSX.Element {
  const [error, setError] = useState<string>();
  async function commit(typed: string): Promise<void> {
    const { data: limit } = knowledgeSettings.memoryLimit.safeParse(Number(typed));
    setError(limit ? undefined : text.limitError({ most: MAX_MEMORY_LIMIT }));
    if (limit) await attempt(() => setLimit(limit));
  }
  return (
    <Section title={text.options()}>
      <Toggle
        label={text.capture()}
        hint={text.captureHint()}
        checked={settings.value.captureMemories}
        onChange={(captureMemories) => saveSettings({ captureMemories })}
      />
      <Field
        type="number"
        label={text.limit()}
        hint={text.limitHint()}
        error={error}
        min={1}
        max={MAX_MEMORY_LIMIT}
        value={settings.value.memoryLimit}
        onCommit={commit}
      />
    </Section>
  );
}
