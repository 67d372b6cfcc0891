import type { Supplier } from '../../core/feature';
import { extract } from '../../features/extraction/extract';

export default function extraction(): Supplier<'extractor'> {
  return { services: { extractor: { extract } } };
}
