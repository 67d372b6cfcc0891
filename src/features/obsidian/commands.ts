import { step } from '../../core/actions/step';
import type { CommandSet } from '../../core/actions/command';
import { rule } from '../../planner/words/phrases';
import { unquote } from '../../planner/words/quotes';

const TITLE = String.raw`(?:called|named|titled) ("[^"]{1,300}"|[^":]{1,300}?)`;

export default {
  order: 1,
  whole: [
    rule('/o (.{1,500})', ([query]) => step('searchNotes', { query })),
    rule(String.raw`(?:add|append) to (?:the|this|my) (?:chat['’]s |obsidian )?note:? (.+)`, ([content]) =>
      step('appendToNote', { content: unquote(content) }),
    ),
    rule(
      `(?:create|make|write) an? (?:new )?(?:obsidian )?note ${TITLE}(?::| saying| that says| with the text) (.+)`,
      ([title, content]) => step('createNote', { title: unquote(title), content: unquote(content) }),
    ),
  ],
  clause: [
    rule(
      'clip (?:this|it|the)(?: page| article| tab)?(?: (?:to|into|in) (?:obsidian|my vault))?|clip to obsidian',
      () => step('clipToObsidian'),
    ),
    rule('(?:save|send|add) (?:this|(?:this|the) (?:page|article)) (?:to|into|in) (?:obsidian|my vault)', () =>
      step('clipToObsidian'),
    ),
    rule('(?:save|add|attach) (?:a |the )?screenshot (?:to|into|in) (?:obsidian|my vault|the note)', () =>
      step('screenshotToObsidian'),
    ),
    rule(`save (?:that|it|the (?:answer|summary|results?)) (?:as|in|to) an? (?:new )?note ${TITLE}`, ([title]) =>
      step('createNote', { title: unquote(title) }),
    ),
    rule('search (?:in )?(?:my notes|my vault|the vault|obsidian) for (.{1,500})', ([query]) =>
      step('searchNotes', { query: unquote(query) }),
    ),
    rule('(?:read|show)(?: me)? (?:the|my) note (?:called |named )?(.{1,500})', ([name]) =>
      step('readNote', { name: unquote(name) }),
    ),
  ],
} satisfies CommandSet;
