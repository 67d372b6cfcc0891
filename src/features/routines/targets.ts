import type { ElementSignature, Target } from '../../core/pages/element';
import type { Step } from '../../core/actions/step';

type Input = Step['input'];

/** A routine's target. `text` and `within` hold a parameter that picks another element, `selector` an imported one. */
export interface RecordedTarget {
  recorded: ElementSignature;
  text?: string;
  within?: string;
  selector?: string;
}

/** Replaces each target of a step's input. `position` counts them in the order in which they are grounded. */
export function mapTargets(input: Input, change: (target: Target, position: number) => Target): Input {
  let position = 0;
  const within = (holder: Input): Input => {
    const changed = { ...holder };
    for (const key of ['target', 'from', 'to']) {
      if (holder[key]) changed[key] = change(holder[key] as Target, position++);
    }
    return changed;
  };
  return Array.isArray(input.fields) ? { ...input, fields: (input.fields as Input[]).map(within) } : within(input);
}

export function targetsOf(input: Input): Target[] {
  const targets: Target[] = [];
  mapTargets(input, (target, position) => (targets[position] = target));
  return targets;
}

export function isRecorded(target: Target | undefined): target is RecordedTarget {
  return typeof target === 'object' && target.recorded !== undefined;
}

/** What a file or a parameter says of an element that Deckhand has not seen. */
export function partialSignature(known: Partial<ElementSignature>): ElementSignature {
  return { role: '', name: '', locators: {}, ...known, tag: '' };
}

export const isPartial = (signature: ElementSignature): boolean => signature.tag === '';

export function isSecretField({ type, locators }: ElementSignature): boolean {
  return type === 'password' || /cc-(?:number|csc)|one-time-code|password/.test(locators.autocomplete ?? '');
}
