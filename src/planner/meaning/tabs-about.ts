import type { RunContext } from '../../core/action';
import type { Tab } from '../../core/tabs';

/** The tabs that are about a topic, best first. */
export async function tabsAbout(_topic: string, _tabs: Tab[], _context: RunContext): Promise<Tab[]> {
  return [];
}
