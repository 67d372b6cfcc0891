import type { CommandSet } from '../../../core/actions/command';
import type { Step } from '../../../core/actions/step';
import { rule, step } from '../../words/phrases';
import { unquote } from '../../words/quotes';

const TITLE = String.raw`(?:called|named|titled) ("[^"]{1,300}"|[^":]{1,300}?)`;

function callOf(app: string, tool: string, json = '{}'): Step | undefined {
  try {
    const input = { tool, arguments: JSON.parse(json) as unknown };
    return app.toLowerCase() === 'page'
      ? step('callPageTool', input)
      : step('callAppTool', { app: unquote(app), ...input });
  } catch {
    return undefined;
  }
}

export default {
  order: 5,
  whole: [
    rule('/o (.{1,500})', ([query]) => step('searchNotes', { query })),
    rule('/app (.{1,4000})', ([request]) => step('useApp', { request })),
    rule(String.raw`/connect (\S{1,100})`, ([account]) => step('connectAccount', { account })),
    rule(String.raw`/call ("[^"]{1,60}"|\S{1,60}) (\S{1,200})(?: (\{.*\}))?`, ([app, tool, json]) =>
      callOf(app!, tool!, json),
    ),
    rule(String.raw`(?:add|append) to (?:the|this|my) (?:chat['’]s |obsidian )?note:? (.+)`, ([content]) =>
      step('appendToNote', { content: unquote(content!) }),
    ),
    rule(
      `(?:create|make|write) an? (?:new )?(?:obsidian )?note ${TITLE}(?::| saying| that says| with the text) (.+)`,
      ([title, content]) => step('createNote', { title: unquote(title!), content: unquote(content!) }),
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
      step('createNote', { title: unquote(title!) }),
    ),
    rule('search (?:in )?(?:my notes|my vault|the vault|obsidian) for (.{1,500})', ([query]) =>
      step('searchNotes', { query: unquote(query!) }),
    ),
    rule('(?:read|show)(?: me)? (?:the|my) note (?:called |named )?(.{1,500})', ([name]) =>
      step('readNote', { name: unquote(name!) }),
    ),
    rule('(?:search (?:the web|online|the internet) for|web search(?: for)?) (.{1,400})', ([query]) =>
      step('webSearch', { query: unquote(query!) }),
    ),
    rule('list (?:the |my )?(app|page) tools', ([of]) =>
      step('listTools', { of: of!.toLowerCase() === 'app' ? 'apps' : 'page' }),
    ),
  ],
} satisfies CommandSet;
