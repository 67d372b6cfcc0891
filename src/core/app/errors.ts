import type { ErrorCode } from './error-codes';

/** A failure whose message is written for the user: it names the cause and the next step. */
export class UserError extends Error {
  override name = 'UserError';

  /** `code` lets code and the panel react to a kind of failure, such as `no-model` or `not-found`. */
  constructor(
    message: string,
    readonly code: ErrorCode = 'failed',
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export interface Failure {
  message: string;
  code: ErrorCode;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toFailure(error: unknown): Failure {
  return { message: messageOf(error), code: error instanceof UserError ? error.code : 'unexpected' };
}

export const hasCode = (error: unknown, ...codes: ErrorCode[]): boolean =>
  error instanceof UserError && codes.includes(error.code);

/** For `catch`, where there is another way: passes over a failure that was foreseen, unless the run has been stopped. */
export const orNothing =
  ({ signal }: { signal: AbortSignal }) =>
  (error: unknown): undefined => {
    signal.throwIfAborted();
    if (!(error instanceof UserError)) throw error;
  };
