import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { originOf } from '../../lib/address';
import { testWebSearch } from '../../core/endpoints/integrations';
import { SEARCH_ENGINES, type WebSearchSettings } from '../../core/settings/integrations';
import { saveSettings, settings } from '../state';
import { Field, Section, Select, Toggle } from '../ui';
import { ConnectionTest } from './connection-test';
import { text } from './text';

export const order = 61;

const NAMES = { brave: 'Brave Search', serpapi: 'SerpAPI', tavily: 'Tavily', openrouter: 'OpenRouter' };

const save = (change: Partial<WebSearchSettings>): Promise<boolean> =>
  saveSettings(({ webSearch }) => ({ webSearch: { ...webSearch, ...change } }));

export default function WebSearchSection(): JSX.Element {
  const { enabled, engine, apiKey, baseUrl = '', model = '' } = settings.value.webSearch;
  const options = SEARCH_ENGINES.map((value) => ({ value, label: NAMES[value] }));
  return (
    <Section title={text.search()} description={text.searchAbout()}>
      <Toggle label={text.searchOn()} checked={enabled} onChange={(enabled) => save({ enabled })} />
      {/* One service's key must not be sent to another. */}
      <Select
        label={text.engine()}
        value={engine}
        options={options}
        onChange={(engine) => save({ engine, apiKey: '', baseUrl: '' })}
      />
      <Field label={text.searchKey()} type="password" value={apiKey} onCommit={(apiKey) => save({ apiKey })} />
      {engine === 'openrouter' && (
        <Field
          label={text.searchModel()}
          placeholder="openrouter/auto"
          value={model}
          onCommit={(model) => save({ model })}
        />
      )}
      <Field
        label={text.searchAddress()}
        hint={text.searchAddressHint()}
        type="url"
        value={baseUrl}
        onCommit={(next) =>
          save(originOf(next.trim()) === originOf(baseUrl) ? { baseUrl: next } : { baseUrl: next, apiKey: '' })
        }
      />
      <ConnectionTest label={text.testSearch()} test={() => call(testWebSearch, {})} />
    </Section>
  );
}
