import { tabs } from '../../browser/tabs';
import type { Feature } from '../../core/feature';
import { tabSets } from '../../store/tab-sets';

export default function tabWork(): Feature {
  return { services: { tabs, tabSets } };
}
