import type { CommandSet, Groups } from '../../../core/actions/command';
import { step, type Step } from '../../../core/actions/step';
import { factsToEnter } from '../../../planner/commands/own-facts';
import { rule } from '../../../planner/words/phrases';
import { unquote } from '../../../planner/words/quotes';

/** What follows is a second command, which a memory must not swallow. */
const GOES_ON = /(?:[,;.]|\band)\s+then\s|\sthen (?:open|close|click|fill|go|type|group|switch)\b/i;
/** "Remember to close it" and "remember when…" tell no fact; "remember this page" would store its text. */
const NOT_A_FACT = /^(?:to|when|what|how|where|who|why|if|me|it|that|this|these|those)\b(?!:)|\?$/i;
const NOT_A_MEMORY = /^(?:about )?(?:it|that|this|them)$|^(?:it|that|this)[,;]|\?$/i;

const trimmed = (words: string): string => unquote(words.replace(/(?:,? please)?[.!]*$/i, ''));

function remember([lead, fact]: Groups): Step | undefined {
  const words = trimmed(fact);
  const isFact = lead ? !words.endsWith('?') : !NOT_A_FACT.test(words);
  return words && isFact && !GOES_ON.test(words) ? step('remember', { text: words }) : undefined;
}

const REMEMBER = rule(
  String.raw`(?:remember|memori[sz]e|keep in mind|don['’]?t forget|do not forget)(?:( that|(?: this)?[:,]) | )(.+)`,
  remember,
);

export default {
  order: 4,
  whole: [
    REMEMBER,
    rule(
      String.raw`(?:zapamiętaj|recuerda|souviens-toi|retiens|merke? dir|запомни)(,? (?:że|que|dass|что)|[:,]) (.+)`,
      remember,
    ),
    rule(String.raw`what do you (?:remember(?: about me)?|know about me)[?.]?`, () => step('listMemories')),
  ],
  clause: [
    REMEMBER,
    (goal) => (factsToEnter(goal) ? [step('explore', { goal })] : undefined),
    rule('(?:list|show)(?: me)?(?: all)?(?: my| your| the)? memories', () => step('listMemories')),
    rule(
      'forget (?:everything|all(?: (?:my |your )?memories)?)(?: (?:you know )?about me)?|(?:clear|delete) (?:all )?(?:my |your )?memories',
      () => step('forget', { all: true }),
    ),
    rule('forget (?:that |(?:everything |what i (?:said|told you) )?about )?(.+)', ([about]) =>
      NOT_A_MEMORY.test(about) ? undefined : step('forget', { about: unquote(about) }),
    ),
  ],
} satisfies CommandSet;
