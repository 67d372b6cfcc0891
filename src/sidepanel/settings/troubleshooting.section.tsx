import type { JSX } from 'preact';
import { saveSettings, settings } from '../state';
import { Section, Toggle } from '../ui';
import { text } from './text';

export const order = 100;

export default function Troubleshooting(): JSX.Element {
  return (
    <Section
      title={text.troubleshooting()}
      description={text.version({ version: chrome.runtime.getManifest().version })}
    >
      <Toggle
        label={text.debugLog()}
        hint={text.debugLogHint()}
        checked={settings.value.debugLog}
        onChange={(debugLog) => saveSettings({ debugLog })}
      />
    </Section>
  );
}
