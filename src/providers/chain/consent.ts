import { hostOf } from '../../lib/address';
import { createQueue } from '../../lib/async';
import type { ModelRequest } from '../../core/models/model';
import type { Asker, Question } from '../../core/runs/question';
import type { Settings, SettingsStore } from '../../core/settings';
import { baseUrlOf, modelNameOf, type ProviderConfig } from '../../core/settings/providers';
import { catalogue } from '../../lib/text';

const text = catalogue('providers.consent', {
  question: 'Send this to {model} at {host}? It leaves your device.',
  request: 'Your request',
  history: 'Earlier messages of this chat',
  memories: 'Things you asked Deckhand to remember',
  tabs: 'Titles and addresses of your tabs',
  page: 'Text from the page',
  screenshot: 'A picture of the page',
  notes: 'Passages from your notes',
  search: 'Web search results',
  sites: 'From: {sites}',
  size: 'About {tokens} tokens in all',
  because: 'Not answered by {model}: {reason}',
  allow: 'Allow',
  always: 'Always allow',
  deny: 'Deny',
});

export interface Disclosure extends Pick<ModelRequest, 'holds' | 'sources'> {
  tokens: number;
  skipped: { model: string; reason: string }[];
}

const sitesOf = ({ sources }: Disclosure): string[] => [...new Set(sources?.map(hostOf))].filter(Boolean);

function questionFor(config: ProviderConfig, disclosure: Disclosure): Question {
  const sites = sitesOf(disclosure);
  return {
    kind: 'consent',
    text: text.question({ model: modelNameOf(config), host: new URL(baseUrlOf(config)).host }),
    details: [
      text.request(),
      ...(disclosure.holds ?? []).map((part) => text[part]()),
      ...(sites.length > 0 ? [text.sites({ sites: sites.join(', ') })] : []),
      text.size({ tokens: disclosure.tokens }),
      ...disclosure.skipped.map((skip) => text.because(skip)),
    ],
    choices: (['allow', 'always', 'deny'] as const).map((id) => ({ id, label: text[id]() })),
  };
}

/** Whether a cloud provider may be sent anything with no question. */
export function hasStandingConsent(config: ProviderConfig, { cloudFallback, cloudApprovals }: Settings): boolean {
  if (cloudFallback !== 'ask') return cloudFallback === 'always';
  return cloudApprovals.some(({ kind, baseUrl }) => kind === config.kind && baseUrl === baseUrlOf(config));
}

/** One run's answers. A yes covers what the question listed: another kind of content, or another site, is asked about again. */
export class Consent {
  readonly #allowed = new Set<string>();
  readonly #denied = new Set<string>();
  readonly #inTurn = createQueue();

  constructor(
    private readonly settings: SettingsStore,
    private readonly ask: Asker,
  ) {}

  wasDenied(config: ProviderConfig): boolean {
    return this.#denied.has(baseUrlOf(config));
  }

  obtain(config: ProviderConfig, disclosure: Disclosure): Promise<boolean> {
    const recipient = baseUrlOf(config);
    const parts = ['request', ...(disclosure.holds ?? []), ...sitesOf(disclosure)].map(
      (part) => `${recipient} ${part}`,
    );
    return this.#inTurn(async () => {
      const settings = await this.settings.read();
      if (hasStandingConsent(config, settings)) return true;
      if (settings.cloudFallback === 'never') return false;
      if (parts.every((part) => this.#allowed.has(part))) return true;
      if (this.wasDenied(config)) return false;

      const choice = await this.ask(questionFor(config, disclosure));
      if (choice === 'always') await this.#remember(config);
      else if (choice === 'allow') parts.forEach((part) => this.#allowed.add(part));
      else this.#denied.add(recipient);
      return choice === 'always' || choice === 'allow';
    });
  }

  #remember(config: ProviderConfig): Promise<Settings> {
    const approval = { kind: config.kind, baseUrl: baseUrlOf(config) };
    return this.settings.update((settings) =>
      hasStandingConsent(config, settings) ? {} : { cloudApprovals: [...settings.cloudApprovals, approval] },
    );
  }
}
