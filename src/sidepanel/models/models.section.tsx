import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { findLocalServers, type FoundServer } from '../../core/endpoints/models';
import {
  MAX_PROVIDERS,
  MAX_SYSTEM_PROMPT,
  placeOf,
  type ProviderConfig,
  withPrivateProvider,
} from '../../core/settings/providers';
import { catalogue } from '../../lib/text';
import { saveSettings, settings } from '../state';
import { Button, Field, Section, TaskButton, useTask } from '../ui';
import { FoundServers } from './found-servers';
import { ProviderForm } from './provider-form';
import { changeProviders, ProviderRow } from './provider-row';
import { text as shared } from './text';
import { useModelStatus } from './use-status';

export const order = 10;

const text = catalogue('models.section', {
  title: 'Models',
  description: 'Tried in this order: the next takes over when one cannot answer. Commands need none of them.',
  add: 'Add a model',
  systemPrompt: 'Custom system prompt',
  systemPromptHint: 'Added to the built-in rules of every prompt. A small model has little room, so keep it short.',
});

export default function ModelsSection(): JSX.Element {
  const { providers, systemPrompt } = settings.value;
  const status = useModelStatus();
  const search = useTask<FoundServer[]>();
  const [editing, setEditing] = useState<number | 'new'>();

  async function save(config: ProviderConfig): Promise<void> {
    const isSaved = await changeProviders((all) => {
      if (typeof editing === 'number') return all.with(editing, config);
      return placeOf(config) === 'cloud' ? [...all, config] : withPrivateProvider(all, config);
    });
    if (isSaved) setEditing(undefined);
  }

  return (
    <Section title={text.title()} description={text.description()}>
      <ol class="flex flex-col gap-2 empty:hidden">
        {providers.map((config, position) => (
          <ProviderRow
            key={position}
            config={config}
            position={position}
            status={status?.providers[position]}
            onEdit={() => setEditing(position)}
          />
        ))}
      </ol>
      <Button icon={Plus} disabled={providers.length >= MAX_PROVIDERS} onClick={() => setEditing('new')}>
        {text.add()}
      </Button>
      <TaskButton task={search} work={() => call(findLocalServers, {})}>
        {shared.findServers()}
      </TaskButton>
      {search.result && <FoundServers servers={search.result} />}
      <Field
        label={text.systemPrompt()}
        hint={text.systemPromptHint()}
        rows={3}
        maxLength={MAX_SYSTEM_PROMPT}
        value={systemPrompt}
        onCommit={(typed) => saveSettings({ systemPrompt: typed })}
      />
      {editing !== undefined && (
        <ProviderForm
          initial={editing === 'new' ? undefined : providers[editing]}
          onSave={save}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}
