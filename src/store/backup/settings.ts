import { type Settings, settingsSchema } from '../../core/settings';
import { invalidBackup } from './format';
import { isFields, withKeysFrom, withoutKeys } from './keys';

/** Approvals are given by a person in this browser, so they neither leave it nor come from a file. */
export const isPortable = (name: string): name is keyof Settings =>
  Object.hasOwn(settingsSchema.shape, name) && name !== 'siteApprovals' && name !== 'cloudApprovals';

export function portableSettings(settings: Settings, includeKeys: boolean): Record<string, unknown> {
  const portable = Object.fromEntries(Object.entries(settings).filter(([name]) => isPortable(name)));
  return includeKeys ? portable : withoutKeys(portable);
}

function missingFrom(read: unknown, given: unknown, path: string): string[] {
  if (read === undefined) return [path];
  if (typeof given !== 'object' || given === null) return [];
  return Object.entries(given).flatMap(([name, field]) =>
    missingFrom(
      (read as Record<string, unknown>)[name],
      field,
      Array.isArray(given) ? `${path}[${name}]` : `${path}.${name}`,
    ),
  );
}

/** The places in a file's valid settings that are not taken, down to a misspelt field of one model. */
export function ignoredSettings(incoming: Record<string, unknown>): string[] {
  return Object.entries(incoming).flatMap(([name, given]) =>
    missingFrom(
      isPortable(name) ? settingsSchema.shape[name].safeParse(given).data : undefined,
      given,
      `settings.${name}`,
    ),
  );
}

const nameOf = (item: unknown): unknown => (isFields(item) ? item.name : item);

function mergeSetting(name: string, present: unknown, incoming: unknown): unknown {
  if (isFields(present) && isFields(incoming)) return { ...withoutKeys(present), ...incoming };
  // The list of providers is an order, which cannot be merged. Every other list only grows.
  if (name === 'providers' || !Array.isArray(present) || !Array.isArray(incoming)) return incoming;
  return [...new Map([...present, ...incoming].map((item) => [nameOf(item), item])).values()];
}

/** The settings that a file names take its values. The others, and keys that it lacks, stay. */
export function mergeSettings(present: Settings, incoming: Record<string, unknown>): Settings {
  const changes = Object.keys(incoming)
    .filter(isPortable)
    .map((name) => [name, mergeSetting(name, present[name], incoming[name])]);
  const merged = settingsSchema.safeParse({ ...present, ...Object.fromEntries(changes) });
  if (!merged.success) throw invalidBackup(merged.error, 'settings');
  return withKeysFrom(merged.data, present);
}
