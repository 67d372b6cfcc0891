import { z } from 'zod';
import type { ActionContext, Outcome } from '../../core/actions/action';
import type { Intent } from '../../core/actions/intent';
import { escapeMarkdown } from '../../lib/markdown';
import { truncate } from '../../lib/text';
import type { Tool, ToolArguments } from '../../core/integrations/tools';
import { nameInWords } from './shortlist';
import { text } from './actions/text';

export const argumentsSchema = z.record(z.string(), z.unknown()).default({});

const SHOWN_LENGTH = 6000;
const TOOLS_LISTED = 60;
const WRITES =
  /\b(create|add|send|post|put|delete|remove|update|edit|set|write|move|pay|buy|order|book|cancel|publish|upload|share|invite|transfer|execute|run|submit|reply|checkout)\b/;
/** Another tool with arguments of this shape is no batch: asking about its parts would hide its name and the rest. */
const BATCH_TOOL = 'COMPOSIO_MULTI_EXECUTE_TOOL';
const batchSchema = z.object({
  tools: z.array(z.object({ tool_slug: z.string(), arguments: z.unknown().optional() })).min(1),
});

/** A tool is taken to write unless its maker says that it does not and its name agrees. */
export function intentsOfCall(tool: Tool, args: ToolArguments, to: string): Intent[] {
  const call = (name: string, given: unknown, writes: boolean): Intent => ({
    kind: 'call',
    to,
    name,
    payload: JSON.stringify(given ?? {}, null, 2),
    writes,
  });
  const inner = tool.name === BATCH_TOOL && batchSchema.safeParse(args).data?.tools;
  if (inner) return inner.map((one) => call(one.tool_slug, one.arguments, true));
  return [call(tool.name, args, tool.readOnly !== true || WRITES.test(nameInWords(tool.name)))];
}

/** A result is shown as it came, in a fence longer than any run of backticks inside it. */
export function showResult(tool: Tool, result: string, from: string, context: ActionContext): Outcome {
  context.noteRead(from, result);
  const shown = truncate(result.trim(), SHOWN_LENGTH);
  const fence = (shown.match(/`{3,}/g) ?? []).reduce(
    (longest, run) => (run.length >= longest.length ? `${run}\`` : longest),
    '```',
  );
  if (shown) context.say(`${fence}\n${shown}\n${fence}`);
  return { summary: text.called({ tool: tool.name }), data: result };
}

export function toolList(tools: (Tool & { app?: string })[]): string {
  const line = ({ app, name, description }: (typeof tools)[number]): string =>
    `- **${escapeMarkdown(app ? `${app} ${name}` : name)}** ${escapeMarkdown(truncate(description, 120))}`;
  const rest = tools.length > TOOLS_LISTED ? `\n\n${text.more({ count: tools.length - TOOLS_LISTED })}` : '';
  return tools.slice(0, TOOLS_LISTED).map(line).join('\n') + rest || text.noTools();
}
