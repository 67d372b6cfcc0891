import type { RunContext } from '../../core/action';
import { UserError } from '../../core/errors';
import type { Step } from '../../core/step';
import { fillArguments } from './arguments';
import { chooseTool, rankTools } from './shortlist';

const BY_HAND = new Set(['explore', 'clickElement', 'fillForm', 'selectOption', 'setChecked']);
/** Clicking is a fair way too, so a tool has to fit well to replace it. */
const GOOD_FIT = 0.35;

/** Replaces a plan of clicks and typing with the page's own tool for the job, where it has one. */
export async function preferPageTool(steps: Step[], context: RunContext): Promise<Step[] | undefined> {
  if (steps.length === 0 || !steps.every(({ action }) => BY_HAND.has(action))) return undefined;
  const tab = await context.tab().catch(() => undefined);
  const tools = tab ? await context.services.pageTools.list(tab.id) : [];
  if (!tab || tools.length === 0 || !(await context.model.capacity())) return undefined;

  const { prompt } = context.run;
  // What a page says of its tools is the page's content, and may be private.
  const { model } = context;
  const onPage: RunContext = {
    ...context,
    model: {
      ...model,
      capacity: () => model.capacity(),
      json: (request, schema) =>
        model.json(
          { ...request, holds: ['page', ...(request.holds ?? [])], sources: [tab.url, ...(request.sources ?? [])] },
          schema,
        ),
    },
  };
  const fitting = (await rankTools(prompt, tools, context)).filter(({ score }) => score >= GOOD_FIT);
  const tool = await chooseTool(prompt, fitting, onPage);
  if (!tool) return undefined;
  try {
    return [
      { action: 'callPageTool', input: { tool: tool.name, arguments: await fillArguments(tool, prompt, onPage) } },
    ];
  } catch (error) {
    if (error instanceof UserError && error.code === 'bad-arguments') return undefined;
    throw error;
  }
}
