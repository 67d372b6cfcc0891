import type { AppSettings } from '../../core/settings/integrations';
import type { Send } from '../http/service-fetch';

const SHORTEST_SECRET = 8;

/** A sign-in's token, where there is one. */
export interface Credential {
  token?: string;
  /** After a 401 or 403. True when the request is worth sending again; rejects when the user has to sign in. */
  recover(refusal: Response): Promise<boolean>;
}

/** The way to one app, and what is shown to it. */
export interface Line {
  send: Send;
  credential?: Credential;
}

export function withToken({ send, credential }: Line): Send {
  const attempt: Send = (url, init) => {
    const headers = new Headers(init?.headers);
    if (credential?.token) headers.set('Authorization', `Bearer ${credential.token}`);
    return send(url, { ...init, headers });
  };
  return async (url, init) => {
    const response = await attempt(url, init);
    const isRefused = response.status === 401 || response.status === 403;
    return isRefused && (await credential?.recover(response)) ? attempt(url, init) : response;
  };
}

/** What an app says goes into turns and prompts, and may quote the secret that it was sent. */
export type Redact = (words: string) => string;

export const redacting =
  (app: AppSettings, { credential }: Line): Redact =>
  (words) => {
    const secret = credential?.token ?? app.apiKey.replace(/^Bearer\s+/i, '');
    return secret.length < SHORTEST_SECRET ? words : words.replaceAll(secret, '[secret]');
  };
