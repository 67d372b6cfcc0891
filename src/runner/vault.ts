import { UserError } from '../core/app/errors';
import { holdsSecretToken, maskSecrets, SECRET_TOKEN } from '../lib/secrets';
import { escapeRegExp } from '../lib/text';
import { text } from './text';

export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (_, item: unknown) =>
    typeof item === 'string' ? change(item) : item,
  ) as Value;
}

/** A run's passwords and card numbers. They are held in memory only, and end with the run. */
export class Vault {
  private readonly values: string[] = [];

  mask(prompt: string): string {
    return maskSecrets(prompt, this.values);
  }

  /** For a value that turned out to be secret because of the field that it is typed into. */
  tokenFor(value: string): string {
    return `SECRET_${this.values.indexOf(value) + 1 || this.values.push(value)}`;
  }

  holds(value: string): boolean {
    return this.values.includes(value);
  }

  /** Masks the known secrets in a message. */
  conceal(message: string): string {
    return this.values.reduce((masked, value) => {
      const alone = new RegExp(`(?<![\\p{L}\\d_])${escapeRegExp(value)}(?![\\p{L}\\d])`, 'gu');
      return masked.replace(alone, this.tokenFor(value));
    }, message);
  }

  reveal<Value>(input: Value): Value {
    if (!holdsSecretToken(JSON.stringify(input))) return input;
    return mapStrings(input, (masked) =>
      masked.replace(SECRET_TOKEN, (_, number: string) => {
        const value = this.values[Number(number) - 1];
        if (value === undefined) throw new UserError(text.secretGone(), 'secret-gone');
        return value;
      }),
    );
  }
}
