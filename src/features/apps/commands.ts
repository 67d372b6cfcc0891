import type { CommandSet } from '../../core/actions/command';
import { step, type Step } from '../../core/actions/step';
import { rule } from '../../planner/words/phrases';
import { unquote } from '../../planner/words/quotes';

function callOf(app: string, tool: string, json: string): Step | undefined {
  try {
    const input = { tool, arguments: JSON.parse(json || '{}') as Record<string, unknown> };
    return app.toLowerCase() === 'page'
      ? step('callPageTool', input)
      : step('callAppTool', { app: unquote(app), ...input });
  } catch {
    return undefined;
  }
}

export default {
  order: 2,
  whole: [
    rule('/app (.{1,4000})', ([request]) => step('useApp', { request })),
    rule(String.raw`/connect (\S{1,100})`, ([account]) => step('connectAccount', { account })),
    rule(String.raw`/call ("[^"]{1,60}"|\S{1,60}) (\S{1,200})(?: (\{.*\}))?`, ([app, tool, json]) =>
      callOf(app, tool, json),
    ),
  ],
  clause: [
    rule('list (?:the |my )?(app|page) tools', ([of]) =>
      step('listTools', { of: of.toLowerCase() === 'app' ? 'apps' : 'page' }),
    ),
  ],
} satisfies CommandSet;
