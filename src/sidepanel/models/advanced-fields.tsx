import type { JSX } from 'preact';
import { isOnSite } from '../../lib/address';
import { baseUrlOf, type ProviderConfig } from '../../core/settings/providers';
import { Field, Select, Toggle } from '../ui';
import { text } from './form-text';

export interface FieldsProps {
  config: ProviderConfig;
  change(fields: Partial<ProviderConfig>): void;
}

type Routing = NonNullable<ProviderConfig['routing']>;

const SORTS = ['balanced', 'price', 'throughput', 'latency'] as const;

function toList(typed: string): string[] | undefined {
  const names = typed.split(',').map((name) => name.trim());
  return names.some(Boolean) ? names.filter(Boolean) : undefined;
}

function RoutingFields({ config: { routing = {} }, change }: FieldsProps): JSX.Element {
  const route = (fields: Routing): void => change({ routing: { ...routing, ...fields } });
  return (
    <>
      <Field
        label={text.routeOrder()}
        hint={text.routeHint()}
        value={routing.order?.join(', ') ?? ''}
        onCommit={(typed) => route({ order: toList(typed) })}
      />
      <Field
        label={text.routeIgnore()}
        value={routing.ignore?.join(', ') ?? ''}
        onCommit={(typed) => route({ ignore: toList(typed) })}
      />
      <Select
        label={text.routeSort()}
        value={routing.sort ?? 'balanced'}
        options={SORTS.map((value) => ({ value, label: text[value]() }))}
        onChange={(sort) => route({ sort: sort === 'balanced' ? undefined : sort })}
      />
      <Toggle
        label={text.routeFallbacks()}
        checked={routing.allow_fallbacks ?? true}
        onChange={(on) => route({ allow_fallbacks: on })}
      />
      <Toggle
        label={text.routePrivate()}
        checked={routing.data_collection === 'deny'}
        onChange={(on) => route({ data_collection: on ? 'deny' : undefined })}
      />
    </>
  );
}

function VisionSelect({ config: { vision }, change }: FieldsProps): JSX.Element {
  const stated = vision ? 'yes' : 'no';
  return (
    <Select
      label={text.vision()}
      value={vision === undefined ? 'detect' : stated}
      options={(['detect', 'yes', 'no'] as const).map((value) => ({ value, label: text[value]() }))}
      onChange={(choice) => change({ vision: choice === 'detect' ? undefined : choice === 'yes' })}
    />
  );
}

function SizeSelect({ config: { size }, change }: FieldsProps): JSX.Element {
  return (
    <Select
      label={text.size()}
      hint={text.sizeHint()}
      value={size ?? 'detect'}
      options={(['detect', 'small', 'large'] as const).map((value) => ({ value, label: text[value]() }))}
      onChange={(choice) => change({ size: choice === 'detect' ? undefined : choice })}
    />
  );
}

export function AdvancedFields({ config, change }: FieldsProps): JSX.Element {
  const isServer = config.kind !== 'nano' && config.kind !== 'embedded';
  const toNumber = (typed: string): number | undefined => Math.round(Number(typed)) || undefined;
  return (
    <details>
      <summary class="cursor-pointer font-medium">{text.advanced()}</summary>
      <div class="mt-3 flex flex-col gap-3">
        <Field
          label={text.timeout()}
          type="number"
          min={1}
          max={3600}
          value={config.timeoutSeconds ?? ''}
          onCommit={(typed) => change({ timeoutSeconds: toNumber(typed) })}
        />
        {config.kind !== 'nano' && (
          <Field
            label={text.window()}
            hint={isServer && text.windowHint()}
            type="number"
            min={512}
            value={config.contextWindow ?? ''}
            onCommit={(typed) => change({ contextWindow: toNumber(typed) })}
          />
        )}
        {isServer && <SizeSelect config={config} change={change} />}
        {isServer && <VisionSelect config={config} change={change} />}
        {isServer && config.kind !== 'anthropic' && (
          <Field
            label={text.embeddingModel()}
            hint={text.embeddingHint()}
            value={config.embeddingModel ?? ''}
            onInput={(typed) => change({ embeddingModel: typed || undefined })}
          />
        )}
        {(config.routing || isOnSite(baseUrlOf(config), 'openrouter.ai')) && (
          <RoutingFields config={config} change={change} />
        )}
      </div>
    </details>
  );
}
