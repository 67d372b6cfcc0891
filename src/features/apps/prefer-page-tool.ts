import type { ErrorCode } from '../../core/app/error-codes';
import type { ActionName, RunContext } from '../../core/actions/action';
import { UserError } from '../../core/app/errors';
import type { ModelRequest } from '../../core/models/model';
import { step, type Step } from '../../core/actions/step';
import { fillArguments } from './arguments';
import { chooseTool, rankTools } from './shortlist';

const BY_HAND = new Set<ActionName>(['explore', 'clickElement', 'fillForm', 'selectOption', 'setChecked']);
/** Clicking is a fair way too, so a tool has to fit well to replace it. */
const GOOD_FIT = 0.35;
/** After these the plan stands: a private page's tools may go to no cloud model, though its buttons can be clicked. */
const PLAN_STANDS: ErrorCode[] = ['bad-arguments', 'model-withheld', 'model-failed'];

/** Replaces a plan of clicks and typing with the page's own tool for the job, where it has one. */
export async function preferPageTool(steps: Step[], context: RunContext): Promise<Step[] | undefined> {
  if (steps.length === 0 || !steps.every(({ action }) => BY_HAND.has(action))) return undefined;
  const tab = await context.tab().catch(() => undefined);
  const tools = tab ? await context.services.pageTools.list(tab.id) : [];
  if (!tab || tools.length === 0 || !(await context.model.capacity())) return undefined;

  const { prompt } = context.run;
  // What a page says of its tools is the page's content, and may be private.
  const { model } = context;
  const aboutPage = (request: ModelRequest): ModelRequest => ({
    ...request,
    holds: ['page', ...(request.holds ?? [])],
    sources: [tab.url, ...(request.sources ?? [])],
  });
  const onPage: RunContext = {
    ...context,
    model: {
      capacity: () => model.capacity(),
      text: (request) => model.text(aboutPage(request)),
      json: (request, schema) => model.json(aboutPage(request), schema),
    },
  };
  const fitting = (await rankTools(prompt, tools, context)).filter(({ score }) => score >= GOOD_FIT);
  try {
    const tool = await chooseTool(prompt, fitting, onPage);
    if (!tool) return undefined;
    return [step('callPageTool', { tool: tool.name, arguments: await fillArguments(tool, prompt, onPage) })];
  } catch (error) {
    if (error instanceof UserError && PLAN_STANDS.includes(error.code)) return undefined;
    throw error;
  }
}
