import type { ModelCapacity } from '../../core/models/model';
import { placeOf, type ProviderConfig } from '../../core/settings/providers';
import { parametersIn } from '../parameter-count';
import type { Traits } from '../provider';

const LARGE_PARAMETERS = 14e9;
/** Small open models that cloud services host under a name with no size in it. */
const SMALL_FAMILIES = /phi-?[\d.]+-(mini|multimodal)|gemma-?3n|smollm|tinyllama/i;

/** The user's word, then the server's, then the name. Failing all three, only a cloud model is taken to be large. */
export function sizeOf(config: ProviderConfig, traits: Traits): ModelCapacity['size'] {
  if (config.size) return config.size;
  const parameters = traits.parameters ?? parametersIn(config.model);
  if (parameters) return parameters >= LARGE_PARAMETERS ? 'large' : 'small';
  return placeOf(config) === 'cloud' && !SMALL_FAMILIES.test(config.model ?? '') ? 'large' : 'small';
}
