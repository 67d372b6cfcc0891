import type { CommandSet } from '../../../core/actions/command';
import type { Step } from '../../../core/actions/step';
import { withoutCourtesy } from '../../words/courtesies';
import { rule, step } from '../../words/phrases';
import { unquote } from '../../words/quotes';

/** What follows is a second command, which a memory must not swallow. */
const GOES_ON = /(?:[,;.]|\band)\s+then\s|\sthen (?:open|close|click|fill|go|type|group|switch)\b/i;
/** "Remember to close it" and "remember when…" tell no fact; "remember this page" would store its text. */
const NOT_A_FACT = /^(?:to|when|what|how|where|who|why|if|me|it|that|this|these|those)\b(?!:)|\?$/i;
const NOT_A_MEMORY = /^(?:about )?(?:it|that|this|them)$|^(?:it|that|this)[,;]|\?$/i;

const trimmed = (words: string): string => unquote(words.replace(/(?:,? please)?[.!]*$/i, ''));

function remember([lead, fact]: (string | undefined)[]): Step | undefined {
  const words = trimmed(fact!);
  const isFact = lead ? !words.endsWith('?') : !NOT_A_FACT.test(words);
  return words && isFact && !GOES_ON.test(words) ? step('remember', { text: words }) : undefined;
}

const REMEMBER = rule(
  String.raw`(?:remember|memori[sz]e|keep in mind|don['’]?t forget|do not forget)(?:( that|(?: this)?[:,]) | )(.+)`,
  remember,
);

const FORM = '(?:this|it|here|(?:the|this) (?:\\w+ )?(?:form|page|fields))';
const OWN = String.raw`(my (?:(?! (?:in|into|to|as|for|on|with|from|is) )[\p{L}'’ ,-])+?)`;
const ENTERING = [
  `(?:auto)?(?:fill|complete)(?: in| out)?(?: ${FORM})?(?: in| out)? (?:with|using|from) ${OWN}`,
  `(?:fill (?:in|out)|enter|type(?: in)?|put in|insert) ${OWN}(?: here| (?:in|into|on) ${FORM})?`,
  `(?:use|put|fill) ${OWN} (?:(?:in )?here|(?:in|into|on|for) ${FORM})`,
].map((pattern) => new RegExp(`^(?:${pattern})$`, 'iu'));

/** The "my …" of words that ask for nothing but to have it entered in the form in sight. */
export const factsToEnter = (words: string): string | undefined =>
  ENTERING.map((pattern) => pattern.exec(withoutCourtesy(words))?.[1]).find(Boolean);

export default {
  order: 5,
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
      NOT_A_MEMORY.test(about!) ? undefined : step('forget', { about: unquote(about!) }),
    ),
  ],
} satisfies CommandSet;
