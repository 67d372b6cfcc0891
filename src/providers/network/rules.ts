import { hostOf, isLoopback, isOnSite } from '../../lib/address';
import { UserError } from '../../core/app/errors';
import type { Outbound } from '../../core/models/network';
import type { Settings } from '../../core/settings';
import { catalogue } from '../../lib/text';

const text = catalogue('network.rules', {
  localOnly: 'Local-only is on, so nothing was sent to {host}. You can turn it off in Settings.',
  privateSite: '{site} is one of your private sites, so its content was not sent to {host}.',
});

export type PrivacyRules = Pick<Settings, 'localOnly' | 'privateSites'>;

export function leavesDevice(url: string, outbound: Outbound): boolean {
  return outbound.cloud === true || !isLoopback(url);
}

/** Why the request may not be made, if it may not. */
export function refusalOf(url: string, outbound: Outbound, rules: PrivacyRules): UserError | undefined {
  if (!leavesDevice(url, outbound)) return undefined;
  const host = hostOf(url);
  if (rules.localOnly) return new UserError(text.localOnly({ host }), 'local-only');
  const source = outbound.sources?.find((address) => rules.privateSites.some((site) => isOnSite(address, site)));
  return source ? new UserError(text.privateSite({ site: hostOf(source), host }), 'private-site') : undefined;
}
