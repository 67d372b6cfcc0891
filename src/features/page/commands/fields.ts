import type { CommandSet } from '../../../core/actions/command';
import { step, type Step } from '../../../core/actions/step';
import { homeOfSite } from '../../../planner/lexicons/known-sites';
import { targetIn, valueIn } from '../../../planner/commands/page-words';
import { rule } from '../../../planner/words/phrases';
import { isQuoted, splitOutsideQuotes, unquote } from '../../../planner/words/quotes';

interface Entry {
  target: string;
  value: string;
}

const TOGGLE = /\b(?:check ?box|tick ?box|box|toggle|switch|option|radio(?: button)?)$/i;
/** "Check" and "set" are everyday verbs too: "check my mail", "set a timer to five". */
const NOT_A_CONTROL = /^(?:my|our|your|out|in|on|for|up|off|with|whether|what|who|how|why|when|where)\b|\.\w{2,}|\?$/i;

function entry(target?: string, value?: string): Entry | undefined {
  const [name, text] = [targetIn(target), valueIn(value)];
  return name && text !== undefined ? { target: name, value: text } : undefined;
}

/** Splits at the first separator that occurs, provided that it occurs once: "made in Italy in Origin" is unclear. */
function splitOnce(words: string, ...separators: string[]): string[] {
  const splits = separators.map((separator) =>
    splitOutsideQuotes(words, new RegExp(String.raw`\s+(?:${separator})\s+`, 'gi')),
  );
  const [first = '', ...rest] = splits.find((parts) => parts.length > 1) ?? [];
  // After a quoted value, all the rest is the target.
  if (rest.length > 1 && isQuoted(first)) return [first, words.slice(first.length).replace(/^\s+\S+\s+/, '')];
  return rest.length === 1 ? [first, ...rest] : [];
}

function valueThenTarget(words: string): Entry | undefined {
  const [value, target] = splitOnce(words, 'into|in to', 'in|as');
  return entry(target, value);
}

function targetThenValue(separator: string): (words: string) => Entry | undefined {
  return (words) => entry(...splitOnce(words, separator));
}

/** One field, or several joined by commas or "and". */
function filling(words: string, parse: (part: string) => Entry | undefined): Step | undefined {
  const several = splitOutsideQuotes(words, /\s*,\s+(?:and\s+)?|\s+and\s+/gi).map(parse);
  const fields = several.includes(undefined) ? [parse(words)] : several;
  const isCutShort = several.length > 1 && several[0] && fields.length === 1 && /\s(?:and)\s+\p{Ll}/u.test(words);
  return fields.every((field) => field !== undefined) && !isCutShort ? step('fillForm', { fields }) : undefined;
}

function toggling(words: string, checked: boolean, isEverydayVerb = false): Step | undefined {
  const target = targetIn(words);
  const isPlainlyAToggle = isQuoted(words) || TOGGLE.test(words);
  const isDoubtful = !isPlainlyAToggle && (NOT_A_CONTROL.test(words) || (isEverydayVerb && /^the\s/i.test(words)));
  return target && !isDoubtful ? step('setChecked', { target, checked }) : undefined;
}

export default {
  order: 60,
  clause: [
    rule('(?:type|enter|input)(?: in)? (.+)', ([words]) => filling(words, valueThenTarget)),
    rule('(?:write|put) (["“\'].+)', ([words]) => filling(words, valueThenTarget)),
    rule('(?:type|enter) (.+)', ([words]) =>
      isQuoted(words) ? step('fillForm', { fields: [{ value: unquote(words) }] }) : undefined,
    ),
    rule('fill(?: in| out)? (.+)', ([words]) =>
      /^(?:the |this |my )?(?:\w+ )?(?:form|page|survey|application)\s+with\b/i.test(words)
        ? undefined
        : filling(words, targetThenValue('with')),
    ),
    rule('set (.+)', ([words]) =>
      NOT_A_CONTROL.test(words.replace(/\sto\s.*/is, '')) ? undefined : filling(words, targetThenValue('to')),
    ),
    rule('(?:clear|empty) (.+ (?:field|box|input)|["“].+["”])', ([words]) =>
      targetIn(words) ? step('fillForm', { fields: [{ target: targetIn(words), value: '' }] }) : undefined,
    ),
    rule('submit(?: (?:the |this )?form| it)?', () => step('submitForm')),

    rule('(?:select|choose|pick) (.+)', ([words]) => {
      const [value, target] = splitOnce(words, 'in|from', 'for|as|under');
      const chosen = entry(target, value?.replace(/^(?:the )?option (?=["“])/i, ''));
      if (chosen) return targetIn(value) ? step('selectOption', { ...chosen }) : undefined;
      const isBareOption =
        isQuoted(words) || (!value && words.split(/\s+/).length <= 3 && !/\b(?:all|text|tabs?|up|and)\b/i.test(words));
      const option = isBareOption && targetIn(words) && valueIn(words);
      return option ? step('selectOption', { value: option }) : undefined;
    }),

    rule('check (.+)', ([words]) => (homeOfSite(words) ? undefined : toggling(words, true, true))),
    rule('tick (.+)', ([words]) => toggling(words, true)),
    rule('(?:un-?check|un-?tick|deselect) (.+)', ([words]) => toggling(words, false)),
    rule('(?:turn|switch|toggle) (on|off) (.+)', ([state, words]) =>
      TOGGLE.test(words) || isQuoted(words) ? toggling(words, /on/i.test(state)) : undefined,
    ),

    rule(
      String.raw`(?:upload|attach)(?: (?:it|this|them|(?:the |this |my |these )?(?:attached )?(?:files?|attachments?)|\S+\.\w{2,5}))?(?: (?:to|into|in|as) (.+))?`,
      ([words]) =>
        words && (!targetIn(words) || NOT_A_CONTROL.test(words))
          ? undefined
          : step('uploadFile', words ? { target: targetIn(words) } : {}),
    ),
  ],
} satisfies CommandSet;
