import type { Action, ActionRegistry } from '../../core/actions/action';
import { ACTION_PATTERNS_ORDER, type CommandRule, type CommandSet } from '../../core/actions/command';
import { step, type Step } from '../../core/actions/step';
import { namesIn, type TabQuery } from '../../core/tabs/tab-query';
import type { Tab } from '../../core/tabs/tabs';
import { withoutCourtesy } from '../words/courtesies';
import { splitClauses } from '../words/clauses';
import { rule } from '../words/phrases';
import { unquote } from '../words/quotes';

let grammar: Record<'whole' | 'clause', CommandRule[]> | undefined;

function rulesOf({ name, patterns = [] }: Action): CommandRule[] {
  return patterns.map(({ pattern, toInput }) =>
    rule(pattern, (groups) => {
      const input = toInput(groups) as Step['input'] | undefined;
      return input && step(name, input);
    }),
  );
}

/** The features own the commands and the planner imports no feature, so the worker hands them over as it starts. */
export function setGrammar(sets: CommandSet[], actions: ActionRegistry): void {
  const own: CommandSet = { order: ACTION_PATTERNS_ORDER, clause: [...actions.values()].flatMap(rulesOf) };
  const inOrder = [...sets, own].sort((a, b) => a.order - b.order);
  grammar = { whole: inOrder.flatMap((set) => set.whole ?? []), clause: inOrder.flatMap((set) => set.clause ?? []) };
}

/** Longer than any chain of commands; it also bounds what the patterns can cost. */
const MAX_CLAUSE_LENGTH = 4000;

const VERBS =
  'open|close|switch|go|group|ungroup|sort|pin|unpin|mute|unmute|reload|refresh|sleep|move|merge|list|save|restore|undo|' +
  'click|press|type|enter|fill|select|choose|check|uncheck|tick|hover|scroll|drag|wait|upload|submit|search|find|' +
  "summari[sz]e|read|tell|show|send|delete|remove|copy|paste|keep|leave|put|make|hit|take|don[’']?t|do not|never";
const OPENS_WITH_VERB = new RegExp(String.raw`^(?:also\s+|please\s+)?(?:${VERBS})\b`, 'iu');
/** "Click Save and close" names one button. */
const ONE_LABEL =
  /^(?:please )?(?:click|press|tap|hit)(?: on)? \p{L}+ and \p{L}+[.!]?(?:$|[,;]?\s+(?:and )?then\s|[;\n])/iu;

const clausesOf = (words: string): string[] =>
  splitClauses(words, (gaps, { before, joint, after }) => {
    if (gaps.includes('then') || gaps.includes('line')) return true;
    const isJoint = !gaps.includes('but') && !/[!?]$/.test(before);
    return isJoint && OPENS_WITH_VERB.test(after) && !ONE_LABEL.test(`${before} ${joint} ${after}`);
  });

function firstMatch(rules: CommandRule[], ...said: Parameters<CommandRule>): Step[] | undefined {
  for (const rule of rules) {
    const steps = rule(...said);
    if (steps) return steps;
  }
  return undefined;
}

/** In "mute YouTube and close it", "it" is that site's tabs, however many, and never the tab in front. */
function withItResolved(next: Step, before: Step | undefined): Step {
  const [tabs, earlier] = [next, before].map((each) => each?.input.tabs as TabQuery | undefined);
  // A switch leaves one tab of those that it names.
  const isSet = earlier && namesIn(earlier).length > 0 && !earlier.single && before?.action !== 'switchTab';
  return tabs?.which === 'it' && isSet ? { ...next, input: { ...next.input, tabs: earlier } } : next;
}

/** The steps of an utterance, if every word of it is understood. */
export function parseCommand(utterance: string, openTabs: readonly Tab[] = [], afterList = false): Step[] | undefined {
  if (!grammar) throw new Error('Call setGrammar() before parseCommand().');
  const words = unquote(utterance);
  const whole = firstMatch(grammar.whole, withoutCourtesy(words, { keepEnding: true }), openTabs);
  if (whole) return whole;
  const steps: Step[] = [];
  for (const clause of clausesOf(words)) {
    const hasList = afterList || steps.some(({ action }) => action === 'listTabs');
    const parsed =
      clause.length <= MAX_CLAUSE_LENGTH && firstMatch(grammar.clause, withoutCourtesy(clause), openTabs, hasList);
    if (!parsed) return undefined;
    steps.push(...parsed.map((next) => withItResolved(next, steps.at(-1))));
  }
  return steps.length > 0 ? steps : undefined;
}
