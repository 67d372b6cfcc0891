import type { Settings } from '../../core/settings';
import { DEFAULT_BASE_URLS, modelNameOf, type ProviderKind } from '../../core/settings/providers';
import { text } from './text';

type Fields = Record<string, unknown>;

/** The names that a setting with a secret in it has, at any depth. */
const KEY_FIELDS = ['apiKey', 'token'];

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function withoutKeys<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(withoutKeys) as Value;
  if (!isFields(value)) return value;
  const kept = Object.entries(value).filter(([name]) => !KEY_FIELDS.includes(name));
  return Object.fromEntries(kept.map(([name, field]) => [name, withoutKeys(field)])) as Value;
}

/** Who is sent the key. */
function recipientOf({ kind, engine, baseUrl, url, endpoint }: Fields): string {
  const address = baseUrl || url || endpoint || DEFAULT_BASE_URLS[kind as ProviderKind] || '';
  return [kind, engine, String(address).replace(/\/+$/, '')].join(' ');
}

function likest(item: unknown, candidates: unknown[]): unknown {
  if (!isFields(item)) return undefined;
  const sameRecipient = candidates.filter(isFields).filter((other) => recipientOf(other) === recipientOf(item));
  const withKey = sameRecipient.filter((other) => KEY_FIELDS.some((name) => other[name]));
  return withKey.find((other) => other.model === item.model && other.name === item.name) ?? withKey[0];
}

/**
 * Fills the blank keys of `incoming` from `present`. A key is kept only for the recipient that it was entered for,
 * so a file cannot have it sent to a new address.
 */
export function withKeysFrom<Value>(incoming: Value, present: unknown): Value {
  if (Array.isArray(incoming) && Array.isArray(present))
    return incoming.map((item: unknown) => withKeysFrom(item, likest(item, present))) as Value;
  if (!isFields(incoming) || !isFields(present)) return incoming;
  const filled: Fields = { ...incoming };
  for (const [name, field] of Object.entries(present)) {
    if (!KEY_FIELDS.includes(name)) {
      if (name in filled) filled[name] = withKeysFrom(filled[name], field);
    } else if (!filled[name] && recipientOf(incoming) === recipientOf(present)) filled[name] = field;
  }
  return filled as Value;
}

interface KeyHolder {
  setting: keyof Settings;
  name: string;
  key?: string;
  /** It cannot work without one. */
  isRequired?: boolean;
}

/** All in the settings that may have a key, by the names that the user knows. */
export function keyHolders({ providers, obsidian, webSearch, apps, codingAgents }: Settings): KeyHolder[] {
  return [
    ...providers.map((provider): KeyHolder => ({
      setting: 'providers',
      name: modelNameOf(provider),
      key: provider.apiKey,
      isRequired: provider.kind in DEFAULT_BASE_URLS,
    })),
    { setting: 'obsidian', name: 'Obsidian', key: obsidian.token },
    { setting: 'webSearch', name: text.webSearch(), key: webSearch.apiKey, isRequired: webSearch.enabled },
    ...apps.map(({ name, apiKey }): KeyHolder => ({ setting: 'apps', name, key: apiKey })),
    { setting: 'codingAgents', name: text.codingAgents(), key: codingAgents.token },
  ];
}
