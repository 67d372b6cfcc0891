import type { FailureKind } from '../core/models/model';
import { UserError } from '../core/app/errors';

export class ProviderFailure extends UserError {
  constructor(
    readonly kind: FailureKind,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message, kind);
  }
}
