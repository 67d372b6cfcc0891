import type { JSX } from 'preact';
import { saveSettings, settings } from '../state';
import { Section, SiteList, Toggle } from '../ui';
import { Approvals } from './approvals';
import { text } from './text';

export const order = 30;

export default function Safety(): JSX.Element {
  const { trustedInput, blockedSites } = settings.value;
  return (
    <Section title={text.safety()}>
      <Toggle
        label={text.trustedInput()}
        hint={text.trustedInputHint()}
        checked={trustedInput}
        onChange={(on) => saveSettings({ trustedInput: on })}
      />
      <Approvals />
      <SiteList
        label={text.blockedSites()}
        hint={text.blockedHint()}
        addLabel={text.block()}
        sites={blockedSites}
        onChange={(sites) => saveSettings({ blockedSites: sites })}
      />
    </Section>
  );
}
