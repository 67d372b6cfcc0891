import { z } from 'zod';
import type { ConnectionReport, FoundServer } from '../core/endpoints/models';
import type { ListedModel } from '../core/models/model';
import type { Preset } from '../core/models/model-presets';
import type { ProviderConfig } from '../core/settings/providers';
import { askModel } from './chain/ask-model';
import { profileOf, toCandidate } from './chain/candidate';
import type { ChainDependencies } from './chain/chain';
import { toJsonSchema } from './json-schema';

const LIST_TIMEOUT_MS = 20_000;
const PROBE_TIMEOUT_MS = 3000;

export async function listModels(
  { providers }: ChainDependencies,
  config: ProviderConfig,
  timeoutMs = LIST_TIMEOUT_MS,
): Promise<ListedModel[]> {
  const models = (await providers.get(config).listModels?.(AbortSignal.timeout(timeoutMs))) ?? [];
  return models.toSorted((a, b) => a.id.localeCompare(b.id));
}

/** Asks for a real, constrained reply: a model list can succeed where a chat is refused. It sends nothing of the user's. */
export async function testConnection(
  { providers, record }: ChainDependencies,
  config: ProviderConfig,
): Promise<ConnectionReport> {
  const startedAt = Date.now();
  await record.forgetHabits(config);
  const candidate = await toCandidate(config, providers.get(config));
  const prompt = {
    system: 'You answer in JSON.',
    messages: [{ role: 'user' as const, content: 'Reply with {"ok":true}' }],
  };
  const errand = {
    request: { purpose: 'connection-test', prompt, maxTokens: 64 },
    schema: z.object({ ok: z.boolean() }),
    customRules: '',
    signal: new AbortController().signal,
    status: (): void => undefined,
    clear: async (): Promise<void> => undefined,
  };
  await askModel(candidate, errand, record);
  await record.endRest(config);
  const schema = toJsonSchema(errand.schema);
  const takesSchema = candidate.provider.placeFor?.(schema) !== 'prompt' && (await record.takesSchema(config, schema));
  return { ...profileOf(candidate), ms: Date.now() - startedAt, takesSchema };
}

/** The presets that answer, each with its chat models. */
export async function findServers(dependencies: ChainDependencies, presets: Preset[]): Promise<FoundServer[]> {
  const probed = await Promise.all(
    presets.map(async (preset): Promise<FoundServer[]> => {
      const listed = await listModels(dependencies, preset.config, PROBE_TIMEOUT_MS).catch(() => []);
      const [first, ...others] = listed.map(({ id }) => id);
      return first === undefined ? [] : [{ ...preset, models: [first, ...others] }];
    }),
  );
  return probed.flat();
}
