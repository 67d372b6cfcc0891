import type { CommandSet } from '../../../core/command';
import { MAX_EXTRACTED_PAGES } from '../../../core/knowledge';
import type { Step } from '../../../core/step';
import { rule, step } from '../../words/phrases';
import { unquote } from '../../words/quotes';
import { parseTabSet } from '../../tabs/tab-set';

const PAGE =
  '(?:(?:this|the|the current|current|the whole|that) )?(?:web ?)?(?:page|article|post|tab|site|document|pdf|paper|story)';
const THIS = `(?:${PAGE}|this|it)`;
const AS_CSV = '(?: (?:as|to|into) (?:an? )?(?:csv(?: file)?|spreadsheet|table|excel))';
const COUNTS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const ACROSS = String.raw`(?:,? (?:from|across|on|over|for) (?:(all(?: the| of the)?|every|each)|(?:all |the first |the (next) )?(\d{1,4}|${COUNTS.join('|')})) pages?)`;
/** A condition on the rows, or another place, is more than code can promise to honour. */
const SAYS_MORE =
  /\b(?:not|no|without|except|but|if|unless|where|that|which|whose|under|over|above|below|than|sorted|to|into|as|pages?|tabs?)\b|\?|:\/\//i;

function extraction([what, all, next, count]: (string | undefined)[]): Step | undefined {
  if (what && SAYS_MORE.test(what)) return undefined;
  const stated = count && (Number(count) || COUNTS.indexOf(count.toLowerCase()) + 2) + (next ? 1 : 0);
  const pages = all ? MAX_EXTRACTED_PAGES : stated;
  return step('extractData', { ...(what && { what }), ...(pages && { pages }) });
}

const WHERE = `(?: (?:from|on|in|of) ${PAGE}| here)?`;

export default {
  order: 15,
  clause: [
    rule(`(?:summari[sz]e|sum up|tl;?dr)(?: ${THIS})?|sum (?:this|it) up|read(?: me)? ${THIS}`, () =>
      step('getPageContent'),
    ),
    rule(`(?:(?:give me|write|get) )?(?:an? |the )?(?:summary|tl;?dr|gist)(?: of ${THIS})?`, () =>
      step('getPageContent'),
    ),
    rule(
      `(?:get|read|show(?: me)?|extract) (?:(?:the )?(?:main )?(?:content|text)s? (?:of|from|on) ${PAGE}|${PAGE}(?:['’]s)? (?:content|text)s?)`,
      () => step('getPageContent'),
    ),
    rule(String.raw`what(?:['’]s| is) (?:${THIS} about|on ${PAGE})\??`, () => step('getPageContent')),
    rule('(?:summari[sz]e|read) (.+ tabs?|tabs? .+)', ([words], openTabs) => {
      const tab = parseTabSet(words!, openTabs);
      return tab && step('getPageContent', { tab });
    }),
    rule(`(?:search ${PAGE} for|ask ${PAGE}[:,]?) (.+)`, ([question]) =>
      step('askPage', { question: unquote(question!) }),
    ),
    rule(`(?:extract|scrape)(?: ${PAGE}| (.+?))??${WHERE}${AS_CSV}?${ACROSS}?${AS_CSV}?`, extraction),
    rule(
      `(?:export|download|get|grab|copy) ((?:the |this )?(?:\\S+ )?table)${WHERE}${AS_CSV}?${ACROSS}?${AS_CSV}?`,
      extraction,
    ),
    rule(`(?:export|download|save) (.+?)${WHERE}${ACROSS}? (?:as|to) (?:an? )?csv(?: file)?`, extraction),
  ],
} satisfies CommandSet;
