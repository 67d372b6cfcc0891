import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { hostOf, isLoopback, isWebAddress, originOf } from '../../lib/address';
import { listProviderModels } from '../../core/endpoints/models';
import type { ListedModel } from '../../core/models/model';
import { CLOUD_PRESETS } from '../../core/models/model-presets';
import { baseUrlOf, DEFAULT_BASE_URLS, placeOf } from '../../core/settings/providers';
import { Field, Select, TaskButton, Toggle, useTask } from '../ui';
import type { FieldsProps } from './advanced-fields';
import { text } from './form-text';

export function ServerFields({ config, change }: FieldsProps): JSX.Element {
  const listing = useTask<ListedModel[]>();
  const listed = listing.result;
  const baseUrl = baseUrlOf(config);
  const isService =
    config.kind !== 'openai-compatible' || CLOUD_PRESETS.some((preset) => preset.config.baseUrl === baseUrl);
  const mayBeOwn = !isService && isWebAddress(baseUrl) && !isLoopback(baseUrl);

  // Empty while the key has been entered ahead of any address.
  const keyIsFor = useRef(originOf(baseUrl));

  function chooseKey(apiKey: string): void {
    keyIsFor.current = originOf(baseUrl);
    change({ apiKey });
  }

  /** A key, and "my own", which waives the cloud question, are for one server and must not pass to another. */
  function chooseAddress(typed: string): void {
    const isSameServer = hostOf(typed.trim()) === hostOf(baseUrl);
    const next = { ...config, baseUrl: typed.trim() || undefined };
    const keepsKey = !keyIsFor.current || originOf(baseUrlOf(next)) === keyIsFor.current;
    change({
      baseUrl: next.baseUrl,
      own: isSameServer ? config.own : undefined,
      apiKey: keepsKey ? config.apiKey : undefined,
    });
  }

  function chooseModel(model: string): void {
    // A cloud service is not asked anything before the user agrees, so what its list says is kept for the budget.
    const entry = listed?.find(({ id }) => id === model);
    const isCloud = placeOf({ ...config, model }) === 'cloud';
    change(isCloud ? { model, contextWindow: entry?.window, vision: entry?.vision } : { model });
  }

  return (
    <>
      <Field
        label={text.baseUrl()}
        type="url"
        placeholder={DEFAULT_BASE_URLS[config.kind] ?? 'https://example.com/v1'}
        error={config.baseUrl && !isWebAddress(baseUrl) ? text.badUrl() : undefined}
        value={config.baseUrl ?? ''}
        onInput={chooseAddress}
      />
      <Field
        label={text.apiKey()}
        hint={text.apiKeyHint()}
        type="password"
        value={config.apiKey ?? ''}
        onInput={chooseKey}
      />
      {mayBeOwn && (
        <Toggle
          label={text.own()}
          hint={text.ownHint()}
          checked={config.own ?? false}
          onChange={(own) => change({ own })}
        />
      )}
      <TaskButton task={listing} work={() => call(listProviderModels, config)}>
        {text.fetchList()}
      </TaskButton>
      {listed && (
        <Select
          label={text.choose()}
          hint={text.listed({ count: listed.length })}
          value={config.model ?? ''}
          options={['', ...listed.map(({ id }) => id)].map((id) => ({ value: id, label: id }))}
          onChange={chooseModel}
        />
      )}
      <Field label={text.model()} value={config.model ?? ''} onInput={chooseModel} />
    </>
  );
}
