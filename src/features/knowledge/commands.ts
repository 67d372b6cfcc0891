import { step } from '../../core/actions/step';
import type { CommandSet } from '../../core/actions/command';
import { rule } from '../../planner/words/phrases';
import { unquote } from '../../planner/words/quotes';
import { parseTabSet } from '../../planner/tabs/tab-set';

const PAGE =
  '(?:(?:this|the|the current|current|the whole|that) )?(?:web ?)?(?:page|article|post|tab|site|document|pdf|paper|story)';
const THIS = `(?:${PAGE}|this|it)`;

export default {
  order: 14,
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
      const tab = parseTabSet(words, openTabs);
      return tab && step('getPageContent', { tab });
    }),
    rule(`(?:search ${PAGE} for|ask ${PAGE}[:,]?) (.+)`, ([question]) =>
      step('askPage', { question: unquote(question) }),
    ),
  ],
} satisfies CommandSet;
