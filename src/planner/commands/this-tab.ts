import type { ActionName } from '../../core/actions/action';
import type { Step } from '../../core/actions/step';
import type { TabQuery } from '../../core/tabs/tab-query';
import { lexiconFor } from '../lexicons/language';
import { Phrase } from '../words/phrase';

const LEAVES = new Set<ActionName>(['openTab', 'newTab', 'switchTab']);
/** Enough to hold any request about tabs. */
const CHARACTERS_READ = 800;

/**
 * In "open the news and close this tab", the user is still looking at the tab that they mean. A chain with "then" is a
 * script, where it is whichever tab has come to the front; but no script opens a tab only to close it.
 */
export function withThisTabKept(steps: Step[], request: string): Step[] {
  const [first, second] = steps;
  if (!first || !second || !LEAVES.has(first.action)) return steps;
  const words = Phrase.of(request.slice(0, CHARACTERS_READ));
  const { sets, sentence } = lexiconFor(words);
  if (!words.has(sets.which.current)) return steps;
  const at = steps.findIndex(({ action }) => !LEAVES.has(action));
  const isScript = words.has(sentence.then) && !(steps[at]?.action === 'closeTab' && first.action !== 'switchTab');
  return steps.map((step, i) => {
    const tabs = step.input.tabs as TabQuery | undefined;
    const isLeftBehind = i === at && !isScript && tabs?.which === 'current';
    return isLeftBehind ? { ...step, input: { ...step.input, tabs: { ...tabs, atStart: true } } } : step;
  });
}
