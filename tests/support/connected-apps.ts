import { onTestFinished } from 'vitest';
import { ConnectedApps } from '../../src/features/apps/apps';
import { chainOf } from './chain';

/** Apps by name over the real gate, with storage in memory. `open` plays the user in the sign-in window. */
export function appsAt(servers, open) {
  for (const server of Object.values(servers)) onTestFinished(server.close);
  const { network, dependencies } = chainOf({
    apps: Object.entries(servers).map(([name, { url }]) => ({ name, url: `${url}/mcp` })),
  });
  const { settings } = dependencies;
  const kept = new Map();
  const platform = {
    hideOriginFrom: async () => {},
    secrets: { read: async (key) => kept.get(key), write: async (key, value) => kept.set(key, value) },
    signInWindow: { redirectUrl: () => 'https://extension.test/apps', open },
  };
  return Object.assign(new ConnectedApps({ network, settings }, platform), { settings });
}
