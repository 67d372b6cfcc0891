import type { JSX } from 'preact';
import type { Settings } from '../../core/settings';
import { saveSettings, settings } from '../state';
import { Field, Section } from '../ui';
import { LendingControls } from './lending-controls';
import { lending } from './lending-state';
import { text } from './text';

export const order = 70;

const save = (change: Partial<Settings['codingAgents']>): Promise<boolean> =>
  saveSettings(({ codingAgents }) => ({ codingAgents: { ...codingAgents, ...change } }));

export default function AgentsSection(): JSX.Element {
  const { endpoint, token } = settings.value.codingAgents;
  const { on } = lending.value;
  return (
    <Section title={text.title()} description={text.description()}>
      <Field
        label={text.endpoint()}
        hint={text.endpointHint()}
        type="url"
        value={endpoint}
        disabled={on}
        onCommit={(typed) => save({ endpoint: typed.trim() || undefined })}
      />
      <Field
        label={text.code()}
        hint={text.codeHint()}
        type="password"
        value={token}
        disabled={on}
        onCommit={(typed) => save({ token: typed })}
      />
      <LendingControls />
    </Section>
  );
}
