import { createQueue } from '../../lib/async';
import { UserError } from '../../core/app/errors';
import { type AppSettings, canSignIn } from '../../core/settings/integrations';
import type { Send } from '../http/service-fetch';
import type { Credential } from './line';
import { type Grant, obtainGrant, renewGrant, revokeGrant, scopeWantedBy } from './oauth';
import type { AppPlatform } from './platform';
import { text } from './text';

/** With the address in it, so that a token is never sent to another. */
const keyOf = ({ name, url }: AppSettings): string => `app sign-in ${url} ${name}`;

/** Keeps each app's OAuth tokens, and keeps them fresh. */
export class SignIns {
  /** A refresh token may work only once, so two requests must not both spend it. */
  private readonly inTurn = createQueue();

  constructor(
    private readonly platform: AppPlatform,
    private readonly senderFor: (app: AppSettings) => Send,
  ) {}

  async has(app: AppSettings): Promise<boolean> {
    return (await this.read(app)) !== undefined;
  }

  async begin(app: AppSettings): Promise<void> {
    const grant = await obtainGrant(app, this.senderFor(app), this.platform.signInWindow, await this.read(app));
    await this.inTurn(() => this.write(app, grant));
  }

  /** The tokens are forgotten here even when the server cannot be told. */
  async end(app: AppSettings): Promise<void> {
    const grant = await this.inTurn(async () => {
      const kept = await this.read(app);
      await this.write(app, undefined);
      return kept;
    });
    if (grant) void revokeGrant(app, this.senderFor(app), grant).catch(() => undefined);
  }

  /** Undefined for an app with a key. It never opens a window: only a click in Settings does. */
  async credentialFor(app: AppSettings): Promise<Credential | undefined> {
    if (!canSignIn(app)) return undefined;
    const credential: Credential = {
      token: (await this.read(app))?.tokens.access_token,
      recover: async (refusal) => {
        if (refusal.status === 403) return this.noteScope(app, scopeWantedBy(refusal));
        if (!credential.token) throw new UserError(text.signInNeeded({ app: app.name }), 'sign-in');
        credential.token = await this.renew(app, credential.token);
        return true;
      },
    };
    return credential;
  }

  private renew(app: AppSettings, refused: string): Promise<string> {
    return this.inTurn(async () => {
      let grant = await this.read(app);
      if (grant?.tokens.access_token === refused) {
        grant = await renewGrant(app, this.senderFor(app), grant);
        await this.write(app, grant);
      }
      if (!grant) throw new UserError(text.signInEnded({ app: app.name }), 'sign-in');
      return grant.tokens.access_token;
    });
  }

  private noteScope(app: AppSettings, wantedScope?: string): Promise<boolean> {
    return this.inTurn(async () => {
      const grant = await this.read(app);
      if (!grant || !wantedScope) return false;
      await this.write(app, { ...grant, wantedScope });
      throw new UserError(text.moreAccess({ app: app.name }), 'sign-in');
    });
  }

  private read(app: AppSettings): Promise<Grant | undefined> {
    return this.platform.secrets.read(keyOf(app));
  }

  private write(app: AppSettings, grant: Grant | undefined): Promise<void> {
    return this.platform.secrets.write(keyOf(app), grant);
  }
}
