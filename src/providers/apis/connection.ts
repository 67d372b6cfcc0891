import { isWebAddress } from '../../lib/address';
import { messageOf, UserError } from '../../core/app/errors';
import type { Outbound } from '../../core/models/network';
import { baseUrlOf, placeOf, type ProviderConfig } from '../../core/settings/providers';
import { ProviderFailure } from '../failure';
import type { Platform, Traits } from '../provider';
import { text } from '../text';
import { httpFailure, isFailure, streamFailure } from './http-failure';

function assertReachable(config: ProviderConfig): void {
  if (!isWebAddress(baseUrlOf(config))) throw new ProviderFailure('misconfigured', text.noAddress());
  if (/[^ -~]/.test(config.apiKey ?? '')) throw new ProviderFailure('misconfigured', text.unsendableKey());
  // A relay at another address may add the key itself.
  if (!config.apiKey && !config.baseUrl) throw new ProviderFailure('misconfigured', text.noKey());
}

export function requireModel({ model }: ProviderConfig): string {
  if (!model) throw new ProviderFailure('misconfigured', text.noModelName());
  return model;
}

export function assertSetUp(config: ProviderConfig): void {
  assertReachable(config);
  requireModel(config);
}

export const bearerOf = ({ apiKey }: ProviderConfig): HeadersInit =>
  apiKey ? { authorization: `Bearer ${apiKey}` } : {};

/** Where a local server has its own API. */
export const rootOf = (config: ProviderConfig): string => baseUrlOf(config).replace(/\/v1$/, '');

/** The makers' chat models all read images. The window is in the settings, if the model was picked from the list. */
export async function cloudTraits(config: ProviderConfig): Promise<Traits> {
  assertSetUp(config);
  return { vision: true };
}

/**
 * Runs an SDK call over the network gate. The SDKs each wrap errors in their own way, so failures are
 * recognised here, from the wire, and what the SDK made of them is dropped.
 */
export async function connected<Result>(
  config: ProviderConfig,
  platform: Platform,
  outbound: Omit<Outbound, 'cloud'>,
  work: (send: typeof fetch) => Promise<Result>,
): Promise<Result> {
  assertReachable(config);
  const cloud = placeOf(config) === 'cloud';
  const gated = platform.network.fetcher({ ...outbound, cloud });
  let failure: ProviderFailure | undefined;

  const send: typeof fetch = async (input, init) => {
    if (config.kind === 'openai-compatible' && init?.method === 'POST')
      await platform.hideOriginFrom(baseUrlOf(config));
    const response = await gated(input, init).catch((error: unknown) => {
      throw (failure = unsent(error, config));
    });
    if (!(await isFailure(response))) return response;
    throw (failure = httpFailure(response, await response.text(), config));
  };

  try {
    return await work(send);
  } catch (error) {
    throw failure ?? (error instanceof ProviderFailure ? error : brokenOff(error, config));
  }
}

function unsent(error: unknown, config: ProviderConfig): ProviderFailure {
  if (error instanceof UserError) {
    return new ProviderFailure(error.code === 'redirect' ? 'misconfigured' : 'withheld', error.message);
  }
  return new ProviderFailure('unreachable', text.unreachable({ host: new URL(baseUrlOf(config)).host }));
}

/** A dropped connection and a garbled event have messages that tell the user nothing; an error event's is the server's. */
function brokenOff(error: unknown, config: ProviderConfig): ProviderFailure {
  const isWordless = error instanceof TypeError || error instanceof SyntaxError;
  return isWordless ? new ProviderFailure('down', text.brokenStream()) : streamFailure(messageOf(error), config);
}
