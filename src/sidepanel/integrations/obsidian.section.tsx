import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { originOf } from '../../lib/address';
import { testObsidian } from '../../core/endpoints/integrations';
import type { ObsidianSettings } from '../../core/settings/integrations';
import { saveSettings, settings } from '../state';
import { Field, Section } from '../ui';
import { ConnectionTest } from './connection-test';
import { text } from './text';

export const order = 60;

const save = (change: Partial<ObsidianSettings>): Promise<boolean> =>
  saveSettings(({ obsidian }) => ({ obsidian: { ...obsidian, ...change } }));

export default function ObsidianSection(): JSX.Element {
  const { url, token, folder } = settings.value.obsidian;
  return (
    <Section title={text.obsidian()} description={text.obsidianAbout()}>
      <Field
        label={text.obsidianAddress()}
        hint={text.obsidianAddressHint()}
        type="url"
        value={url}
        onCommit={(next) => save(originOf(next.trim()) === originOf(url) ? { url: next } : { url: next, token: '' })}
      />
      <Field label={text.obsidianKey()} type="password" value={token} onCommit={(token) => save({ token })} />
      <Field
        label={text.obsidianFolder()}
        hint={text.obsidianFolderHint()}
        value={folder}
        onCommit={(folder) => save({ folder })}
      />
      <ConnectionTest label={text.testObsidian()} test={() => call(testObsidian, {})} />
    </Section>
  );
}
