import { UserError } from '../../core/errors';
import type { Feature } from '../../core/feature';

export default function models(): Feature {
  const none = (): Promise<never> => Promise.reject(new UserError('No model is set up.', 'no-model'));
  return { services: { models: { for: () => ({ capacity: async () => undefined, text: none, json: none }) } } };
}
