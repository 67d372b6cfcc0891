import { tabs } from '../../browser/tabs';
import type { Supplier } from '../../core/app/feature';
import { tabSets } from '../../store/tab-sets';

export default function tabWork(): Supplier<'tabs' | 'tabSets'> {
  return { services: { tabs, tabSets } };
}
