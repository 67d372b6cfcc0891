import type { Feature } from '../../core/feature';

export default function encoder(): Feature {
  return { services: { encoder: { embed: async () => undefined } } };
}
