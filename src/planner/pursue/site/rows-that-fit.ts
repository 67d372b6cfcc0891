import { escapeMarkdown } from '../../../lib/markdown';
import type { Pursuit } from './pursuit';
import { nameIn, rowsToTake } from './rows-to-take';

const MOST_LISTED = 50;

/** Reads the list through, and says which rows fit. Resolves with how many do. */
export async function listRowsThatFit(pursuit: Pursuit, words: string): Promise<number> {
  const { exploration } = pursuit;
  const { identities } = await rowsToTake(pursuit, undefined, words);
  const lines = identities.slice(0, MOST_LISTED).map((each) => `- ${escapeMarkdown(exploration.read(nameIn(each)))}`);
  if (lines.length > 0)
    exploration.context.say([...lines, ...(identities.length > MOST_LISTED ? ['- …'] : [])].join('\n'));
  return identities.length;
}
