import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isWebAddress } from '../../lib/address';
import { CLOUD_PRESETS, LOCAL_PRESETS, type Preset } from '../../core/models/model-presets';
import { baseUrlOf, modelNameOf, type ProviderConfig } from '../../core/settings/providers';
import { storedModels } from '../../store/model-shelf';
import { Button, Dialog, Notice, Select, useLiveQuery } from '../ui';
import { AdvancedFields, type FieldsProps } from './advanced-fields';
import { ConnectionTest } from './connection-test';
import { text } from './form-text';
import { ServerFields } from './server-fields';

const presets = (): Preset[] => [
  ...LOCAL_PRESETS,
  ...CLOUD_PRESETS,
  { name: text.compatible(), config: { kind: 'openai-compatible' } },
  { name: text.nano(), config: { kind: 'nano' } },
  { name: text.embedded(), config: { kind: 'embedded' } },
];

function isComplete(config: ProviderConfig): boolean {
  if (config.kind === 'nano') return true;
  return Boolean(config.model?.trim()) && (config.kind === 'embedded' || isWebAddress(baseUrlOf(config)));
}

function FileSelect({ config, change }: FieldsProps): JSX.Element {
  const ready = useLiveQuery(storedModels)?.filter(({ state }) => state === 'ready') ?? [];
  if (ready.length === 0) return <Notice>{text.noFiles()}</Notice>;
  const options = ['', ...ready.map(({ name }) => name)].map((name) => ({ value: name, label: name }));
  return (
    <Select label={text.model()} value={config.model ?? ''} options={options} onChange={(model) => change({ model })} />
  );
}

interface Props {
  /** Without one, the form adds a provider. */
  initial?: ProviderConfig;
  onSave(config: ProviderConfig): unknown;
  onClose(): void;
}

export function ProviderForm({ initial, onSave, onClose }: Props): JSX.Element {
  const [preset, setPreset] = useState(LOCAL_PRESETS[0]);
  const [config, setConfig] = useState(initial ?? preset.config);
  const fields: FieldsProps = { config, change: (changed) => setConfig((current) => ({ ...current, ...changed })) };

  /** Starts afresh, so that one provider's key is never sent to another. */
  function choosePreset(name: string): void {
    const chosen = presets().find((each) => each.name === name);
    if (!chosen) return;
    setPreset(chosen);
    setConfig(chosen.config);
  }

  return (
    <Dialog title={initial ? text.editTitle({ name: modelNameOf(initial) }) : text.addTitle()} onClose={onClose}>
      {!initial && (
        <Select
          label={text.provider()}
          value={preset.name}
          options={presets().map(({ name }) => ({ value: name, label: name }))}
          onChange={choosePreset}
        />
      )}
      {config.kind === 'embedded' && <FileSelect {...fields} />}
      {config.kind !== 'embedded' && config.kind !== 'nano' && <ServerFields key={preset.name} {...fields} />}
      <AdvancedFields {...fields} />
      {/* The key drops a result that no longer speaks of what is in the form. */}
      <ConnectionTest
        key={[config.kind, config.baseUrl, config.model, config.apiKey, config.size].join(' ')}
        config={config}
      />
      <Button variant="primary" disabled={!isComplete(config)} onClick={() => onSave(config)}>
        {text.save()}
      </Button>
    </Dialog>
  );
}
