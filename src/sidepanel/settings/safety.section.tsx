import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Settings } from '../../core/settings';
import { saveSettings, settings } from '../state';
import { IconButton, Section, SiteList, Toggle } from '../ui';
import { consequenceNames, text } from './text';

export const order = 30;

type Approval = Settings['siteApprovals'][number];

function describe(consequence: string): string {
  const [kind, sources = ''] = consequence.split(' from ') as [keyof typeof consequenceNames, string?];
  return Object.hasOwn(consequenceNames, kind) ? consequenceNames[kind]({ sources }) : consequence;
}

function ApprovalRow({ site, consequence }: Approval): JSX.Element {
  const what = describe(consequence);
  const revoke = (): Promise<boolean> =>
    saveSettings(({ siteApprovals }) => ({
      siteApprovals: siteApprovals.filter((other) => other.site !== site || other.consequence !== consequence),
    }));
  return (
    <li class="flex items-center justify-between gap-2 py-1">
      <div class="min-w-0">
        <p class="truncate">{site}</p>
        <p class="text-xs text-muted">{what}</p>
      </div>
      <IconButton small icon={X} label={text.revoke({ site, what })} onClick={revoke} />
    </li>
  );
}

export default function Safety(): JSX.Element {
  const { trustedInput, siteApprovals, blockedSites } = settings.value;
  return (
    <Section title={text.safety()}>
      <Toggle
        label={text.trustedInput()}
        hint={text.trustedInputHint()}
        checked={trustedInput}
        onChange={(on) => saveSettings({ trustedInput: on })}
      />
      <div>
        <h3 class="font-medium">{text.approvals()}</h3>
        {siteApprovals.length === 0 && <p class="text-xs text-muted">{text.noApprovals()}</p>}
        <ul class="divide-y empty:hidden">
          {siteApprovals.map((approval) => (
            <ApprovalRow key={`${approval.consequence}@${approval.site}`} {...approval} />
          ))}
        </ul>
      </div>
      <SiteList
        label={text.blockedSites()}
        hint={text.blockedHint()}
        addLabel={text.block()}
        sites={blockedSites}
        onChange={(sites) => saveSettings({ blockedSites: sites })}
      />
    </Section>
  );
}
