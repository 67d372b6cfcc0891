import { step } from '../../core/actions/step';
import type { CommandRule, CommandSet } from '../../core/actions/command';
import type { Arguments } from '../../core/routines/routine';
import { rule } from '../../planner/words/phrases';
import { splitOutsideQuotes, unquote } from '../../planner/words/quotes';

const BEFORE_A_VALUE = /,?\s+(?:with\s+)?(?=[\p{L}\p{M}\d_-]+=)/giu;
const ANOTHER_COMMAND =
  /\sthen\s+(?=\/|(?:open|close|switch|go|group|sort|pin|mute|reload|click|type|press|scroll|wait|save)\b)/giu;

/** `standup team=Design note="a b"`. A value without quotation marks runs up to the next name. */
function invocation(words: string): { name: string; values: Arguments } {
  const [name = '', ...pairs] = splitOutsideQuotes(words, BEFORE_A_VALUE);
  const values = pairs.map((pair) => [pair.slice(0, pair.indexOf('=')), unquote(pair.slice(pair.indexOf('=') + 1))]);
  return { name: unquote(name), values: Object.fromEntries(values) as Arguments };
}

const run = rule('/run(?: (.+))?', ([words]) => step('runRoutine', invocation(words)));

/** Taken whole, so that a value keeps its "and" and its full stop, unless a command follows. */
const runAlone: CommandRule = (words, openTabs) =>
  /^\/run\b/i.test(words) && splitOutsideQuotes(words, ANOTHER_COMMAND).length === 1 ? run(words, openTabs) : undefined;

const schedule = rule('/schedule (.+)', ([words]) => {
  const { name: request, values } = invocation(words);
  const [, name = request, when] = /^(.+?)\s+((?:every|each|daily|hourly|on|at|\w+days)\b.*)$/is.exec(request) ?? [];
  return step('scheduleRoutine', { name: unquote(name), when, values });
});

const save = rule(
  'save (?:(?:this|that|it|these|them)(?: chat| steps| run| task)? )?as (?:a )?(?:new )?routine:?(?: (?:called |named )?(.+))?',
  ([name]) => step('saveRoutine', name ? { name: unquote(name) } : {}),
);

/** A name may hold "and open", which would otherwise start another command. */
const saveAlone: CommandRule = (words, openTabs) =>
  /\sthen\s|\n/i.test(words) ? undefined : save(words.replace(/(?:,?\splease)?[.!]?$/i, ''), openTabs);

export default {
  order: 6,
  whole: [runAlone, schedule, saveAlone],
  clause: [run, save],
} satisfies CommandSet;
