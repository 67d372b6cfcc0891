import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { hostOf, originOf } from '../../lib/address';
import { signOutOfApp, testApp } from '../../core/endpoints/integrations';
import { APP_KINDS, type AppSettings, canSignIn } from '../../core/settings/integrations';
import { fold } from '../../lib/words';
import { saveSettings, settings } from '../state';
import { Button, Field, IconButton, Section, Select, toast } from '../ui';
import { AppSignIn } from './app-sign-in';
import { ConnectionTest } from './connection-test';
import { text } from './text';

export const order = 62;

const PRESETS: Record<AppSettings['kind'], AppSettings> = {
  mcp: { kind: 'mcp', name: '', url: '', apiKey: '' },
  composio: { kind: 'composio', name: 'Composio', url: 'https://connect.composio.dev/mcp', apiKey: '' },
  'composio-project': {
    kind: 'composio-project',
    name: 'Composio',
    url: 'https://backend.composio.dev/api/v3.1',
    apiKey: '',
  },
};

const add = (app: AppSettings): Promise<boolean> => saveSettings(({ apps }) => ({ apps: [...apps, app] }));

function ConnectedApp({ app }: { app: AppSettings }): JSX.Element {
  const { name } = app;
  const [checks, setChecks] = useState(0);
  const test = (): Promise<string> => call(testApp, { name }).finally(() => setChecks((count) => count + 1));
  async function remove(): Promise<void> {
    await call(signOutOfApp, { name });
    const saved = await saveSettings(({ apps }) => ({ apps: apps.filter((other) => other.name !== name) }));
    if (saved) toast(text.removed({ app: name }), { undo: () => add(app) });
  }
  const setKey = (apiKey: string): Promise<boolean> =>
    saveSettings(({ apps }) => ({ apps: apps.map((other) => (other.name === name ? { ...other, apiKey } : other)) }));
  return (
    <div role="group" aria-label={name} class="flex flex-col gap-2 rounded-lg border p-2.5">
      <div class="flex items-center justify-between gap-2">
        <p class="min-w-0 truncate">
          <span class="font-medium">{name}</span> <span class="text-xs text-muted">{hostOf(app.url)}</span>
        </p>
        <IconButton small icon={Trash2} label={text.removeApp({ app: name })} onClick={remove} />
      </div>
      <Field label={text.appKey()} type="password" value={app.apiKey} onCommit={setKey} />
      {canSignIn(app) && <AppSignIn name={name} checks={checks} />}
      <ConnectionTest label={text.testApp({ app: name })} test={test} />
    </div>
  );
}

function NewApp(): JSX.Element {
  const [app, setApp] = useState(PRESETS.mcp);
  const isTaken = settings.value.apps.some(({ name }) => fold(name) === fold(app.name.trim()));
  const options = APP_KINDS.map((value) => ({ value, label: text[`kind_${value}`]() }));
  // Empty while the key has been entered ahead of any address.
  const keyIsFor = useRef('');
  function chooseKey(apiKey: string): void {
    keyIsFor.current = originOf(app.url);
    setApp({ ...app, apiKey });
  }
  function chooseAddress(url: string): void {
    setApp({ ...app, url, apiKey: !keyIsFor.current || originOf(url) === keyIsFor.current ? app.apiKey : '' });
  }
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!isTaken && (await add(app))) setApp(PRESETS.mcp);
  }
  return (
    <form aria-label={text.addApp()} class="flex flex-col gap-3" onSubmit={submit}>
      <Select label={text.appKind()} value={app.kind} options={options} onChange={(kind) => setApp(PRESETS[kind])} />
      <Field
        label={text.appName()}
        required
        maxLength={60}
        error={isTaken ? text.nameTaken() : undefined}
        value={app.name}
        onInput={(name) => setApp({ ...app, name })}
      />
      <Field label={text.appAddress()} required type="url" value={app.url} onInput={chooseAddress} />
      <Field
        label={text.appKey()}
        hint={app.kind !== 'composio-project' && text.appKeyHint()}
        type="password"
        value={app.apiKey}
        onInput={chooseKey}
      />
      <Button type="submit" class="self-start">
        {text.addApp()}
      </Button>
    </form>
  );
}

export default function AppsSection(): JSX.Element {
  return (
    <Section title={text.apps()} description={text.appsAbout()}>
      {settings.value.apps.map((app) => (
        <ConnectedApp key={app.name} app={app} />
      ))}
      <NewApp />
    </Section>
  );
}
