import type { Refusal } from '../../core/pages/page-engine';

export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(reason: Refusal['reason'], detail?: string) {
    super(reason);
    this.refusal = { reason, detail };
  }
}
