import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Settings, SettingsChange } from '../../core/settings';
import { saveSettings, settings } from '../state';
import { IconButton } from '../ui';
import { consequenceNames, text } from './text';

interface Approval {
  site: string;
  what: string;
  revocation: SettingsChange;
}

function describe(consequence: string): string {
  const [kind, sources = ''] = consequence.split(' from ') as [keyof typeof consequenceNames, string?];
  return Object.hasOwn(consequenceNames, kind) ? consequenceNames[kind]({ sources }) : consequence;
}

function approvalsIn({ cloudFallback, cloudApprovals, siteApprovals }: Settings): Approval[] {
  const what = text.cloudConsent();
  const everyCloud: Approval = { site: text.everyCloudModel(), what, revocation: { cloudFallback: 'ask' } };
  return [
    ...(cloudFallback === 'always' ? [everyCloud] : []),
    ...cloudApprovals.map(({ kind, baseUrl }): Approval => ({
      site: baseUrl.replace(/^https?:\/\//, ''),
      what,
      revocation: (now) => ({
        cloudApprovals: now.cloudApprovals.filter((other) => other.kind !== kind || other.baseUrl !== baseUrl),
      }),
    })),
    ...siteApprovals.map(({ site, consequence }): Approval => ({
      site,
      what: describe(consequence),
      revocation: (now) => ({
        siteApprovals: now.siteApprovals.filter((other) => other.site !== site || other.consequence !== consequence),
      }),
    })),
  ];
}

/** All that the user has answered with "Always allow", each with a way to take it back. */
export function Approvals(): JSX.Element {
  const approvals = approvalsIn(settings.value);
  return (
    <div>
      <h3 class="font-medium">{text.approvals()}</h3>
      {approvals.length === 0 && <p class="text-xs text-muted">{text.noApprovals()}</p>}
      <ul class="divide-y empty:hidden">
        {approvals.map(({ site, what, revocation }) => (
          <li key={`${what}@${site}`} class="flex items-center justify-between gap-2 py-1">
            <div class="min-w-0">
              <p class="truncate">{site}</p>
              <p class="text-xs text-muted">{what}</p>
            </div>
            <IconButton small icon={X} label={text.revoke({ site, what })} onClick={() => saveSettings(revocation)} />
          </li>
        ))}
      </ul>
    </div>
  );
}
