import { UserError } from '../core/app/errors';

export type FailureKind =
  /** There is no such model on this machine, or it is not set up. */
  | 'absent'
  | 'downloadable'
  | 'downloading'
  /** A setting or an answer of the user's rules it out. */
  | 'withheld'
  /** It lacks the language or image input. */
  | 'unsuited'
  /** A wrong key, address or model name. */
  | 'misconfigured'
  | 'unreachable'
  /** It broke off, timed out or has a fault of its own. */
  | 'down'
  | 'rate-limited'
  | 'overflow'
  /** It turned down the form of the request, most often the schema. */
  | 'rejected'
  /** It was allowed a longer reply than it can write. */
  | 'over-allowed'
  | 'refused'
  | 'invalid';

export class ProviderFailure extends UserError {
  constructor(
    readonly kind: FailureKind,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message, kind);
  }
}
