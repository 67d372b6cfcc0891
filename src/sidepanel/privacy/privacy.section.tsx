import type { JSX } from 'preact';
import { catalogue } from '../../lib/text';
import { saveSettings, settings } from '../state';
import { Section, Select, SiteList, Toggle } from '../ui';
import { PrivacyLog } from './privacy-log';

export const order = 14;

const text = catalogue('privacy', {
  title: 'Privacy',
  localOnly: 'Local-only',
  localOnlyHint: 'Deckhand sends nothing beyond this device: no cloud model, web search, app or download.',
  cloud: 'Use cloud models',
  ask: 'Ask first',
  always: 'Always',
  never: 'Never',
  privateSites: 'Private sites',
  privateSitesHint: 'What Deckhand reads on these sites never leaves this device.',
  addSite: 'Add',
});

export default function PrivacySection(): JSX.Element {
  const { localOnly, cloudFallback, privateSites } = settings.value;
  return (
    <Section title={text.title()}>
      <Toggle
        label={text.localOnly()}
        hint={text.localOnlyHint()}
        checked={localOnly}
        onChange={(on) => saveSettings({ localOnly: on })}
      />
      <Select
        label={text.cloud()}
        value={cloudFallback}
        disabled={localOnly}
        options={(['ask', 'always', 'never'] as const).map((value) => ({ value, label: text[value]() }))}
        onChange={(choice) => saveSettings({ cloudFallback: choice })}
      />
      <SiteList
        label={text.privateSites()}
        hint={text.privateSitesHint()}
        addLabel={text.addSite()}
        sites={privateSites}
        onChange={(sites) => saveSettings({ privateSites: sites })}
      />
      <PrivacyLog />
    </Section>
  );
}
