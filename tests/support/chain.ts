import { onTestFinished } from 'vitest';
import { settingsSchema } from '../../src/core/settings';
import { Chain } from '../../src/providers/chain/chain';
import { TrackRecord } from '../../src/providers/chain/track-record';
import { createNetwork } from '../../src/providers/network/gate';
import { ProviderRegistry } from '../../src/providers/registry';
import { startApi } from './apis/serve';

export async function api(dialect, script) {
  const started = await startApi(dialect, script);
  onTestFinished(started.close);
  return started;
}

/** A chain whose only model is a server that speaks `dialect`. */
export async function modelOn(dialect, script, overrides) {
  const server = await api(dialect, script);
  return { server, ...chainOf({ providers: [{ ...server.provider, ...overrides }] }) };
}

export const request = (content = 'Hello', extra = {}) => ({
  purpose: 'test',
  maxTokens: 50,
  prompt: { system: 'Be brief.', messages: [{ role: 'user', content }] },
  ...extra,
});

/** The real chain, gate and providers, with storage in memory. `choices` answer its questions in turn. */
export function chainOf(given, { choices = [], language, ...caller } = {}) {
  let settings = settingsSchema.parse({ cloudFallback: 'always', ...given });
  const seen = { calls: [], questions: [], statuses: [], log: [] };
  const values = new Map();
  const read = async () => settings;
  const network = createNetwork({
    rules: read,
    log: { add: async (line) => seen.log.push(line), noteReceived: async () => {} },
  });
  const dependencies = {
    settings: {
      read,
      update: async (change) =>
        (settings = { ...settings, ...(typeof change === 'function' ? change(settings) : change) }),
    },
    network,
    providers: new ProviderRegistry({ network, hideOriginFrom: async () => {} }),
    record: new TrackRecord({
      read: async (key) => values.get(key),
      write: async (key, value) => values.set(key, value),
    }),
    guessLanguage: async () => ({ language, isReliable: false }),
  };
  const newRun = () =>
    new Chain(dependencies, {
      signal: new AbortController().signal,
      ask: async (question) => choices[seen.questions.push(question) - 1],
      status: (words) => seen.statuses.push(words),
      record: (call) => seen.calls.push(call),
      ...caller,
    });
  return { ...seen, model: newRun(), newRun, network, dependencies };
}
