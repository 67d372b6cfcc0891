import { serve } from '../browser/messaging';
import type { Handler } from '../core/endpoints/endpoint';

// A host imports its runtime when first called, so that using one does not load the others.
const hosts = import.meta.glob<Handler[]>('./hosts/*.ts', { eager: true, import: 'default' });

serve(Object.values(hosts).flat());
