import { step } from '../../core/actions/step';
import type { CommandSet } from '../../core/actions/command';
import { rule } from '../../planner/words/phrases';
import { unquote } from '../../planner/words/quotes';

export default {
  order: 3,
  clause: [
    rule('(?:search (?:the web|online|the internet) for|web search(?: for)?) (.{1,400})', ([query]) =>
      step('webSearch', { query: unquote(query) }),
    ),
  ],
} satisfies CommandSet;
