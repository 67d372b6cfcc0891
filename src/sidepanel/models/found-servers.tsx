import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FoundServer } from '../../core/endpoints/models';
import { withPrivateProvider } from '../../core/settings/providers';
import { saveSettings, settings } from '../state/settings';
import { Button } from '../ui/button';
import { Select } from '../ui/field';
import { toast } from '../ui/toast';
import { text } from './text';

function Server({ name, config, models }: FoundServer): JSX.Element {
  const [model, setModel] = useState(models[0]);
  const isAdded = settings.value.providers.some((other) => other.baseUrl === config.baseUrl && other.model === model);
  async function add(): Promise<void> {
    const saved = await saveSettings(({ providers }) => ({
      providers: withPrivateProvider(providers, { ...config, model }),
    }));
    if (saved) toast(text.added({ model }));
  }
  const options = models.map((id) => ({ value: id, label: id }));
  return (
    <div class="flex flex-col gap-2">
      <Select label={text.serverRunning({ server: name })} value={model} options={options} onChange={setModel} />
      <Button variant="primary" disabled={isAdded} onClick={add}>
        {text.use({ server: name })}
      </Button>
    </div>
  );
}

export function FoundServers({ servers }: { servers: FoundServer[] }): JSX.Element {
  return (
    <>
      {servers.length === 0 && (
        <p role="status" class="text-xs text-muted">
          {text.noServers()}
        </p>
      )}
      {servers.map((server) => (
        <Server key={server.name} {...server} />
      ))}
    </>
  );
}
