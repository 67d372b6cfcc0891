import { UserError } from '../../core/app/errors';
import type { FailureKind, ModelCall } from '../../core/models/model';
import { modelNameOf, type ProviderConfig } from '../../core/settings/providers';
import type { ProviderFailure } from '../failure';
import { text } from '../text';

const NOT_THERE: FailureKind[] = ['absent', 'downloadable', 'downloading'];

/** Why each model did not answer one request: the latest reason for each. */
export class Setbacks {
  readonly #byPosition = new Map<number, { model: string; failure: ProviderFailure }>();

  note({ position, config }: { position: number; config: ProviderConfig }, failure: ProviderFailure): void {
    this.#byPosition.set(position, { model: modelNameOf(config), failure });
  }

  otherThan(position: number): ModelCall['skipped'] {
    const others = [...this.#byPosition].filter(([other]) => other !== position);
    return others.map(([, { model, failure }]) => ({ model, reason: failure.message }));
  }

  toError(): UserError {
    const all = [...this.#byPosition.values()];
    const reasons = all.map(({ model, failure }) => `${model}: ${failure.message}`);
    const present = all.filter(({ failure }) => !NOT_THERE.includes(failure.kind));
    if (present.length === 0) return new UserError([text.noModel(), ...reasons].join('\n'), 'no-model');
    const code = present.every(({ failure }) => failure.kind === 'withheld') ? 'model-withheld' : 'model-failed';
    return new UserError([...(all.length > 1 ? [text.noneAnswered()] : []), ...reasons].join('\n'), code);
  }
}
