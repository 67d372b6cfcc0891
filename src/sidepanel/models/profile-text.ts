import type { ModelProfile } from '../../core/endpoints/models';
import { catalogue, currentLanguage } from '../../lib/text';

const text = catalogue('models.profile', {
  small: 'It is used as a small model.',
  large: 'It is used as a large model.',
  parameters: 'Parameters: {amount}.',
  window: 'Its window is {tokens} tokens.',
  vision: 'It reads images.',
});

export function describeProfile({ size, parameters, window, vision }: ModelProfile): string {
  const inWords = { notation: 'compact', compactDisplay: 'long', maximumSignificantDigits: 3 } as const;
  const sentences = [
    text[size](),
    parameters && text.parameters({ amount: parameters.toLocaleString(currentLanguage(), inWords) }),
    window && text.window({ tokens: window.toLocaleString(currentLanguage()) }),
    vision && text.vision(),
  ];
  return sentences.filter(Boolean).join(' ');
}
