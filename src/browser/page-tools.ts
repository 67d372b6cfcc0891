import { abortable } from '../lib/async';
import { UserError } from '../core/app/errors';
import { catalogue, truncate } from '../lib/text';
import type { PageTools, Tool } from '../core/integrations/tools';

const text = catalogue('pageTools', {
  failed: 'The page’s tool “{name}” failed: {problem}',
  timedOut: 'The page’s tool “{name}” did not finish within a minute. Check the page before you retry.',
});

/** A page that is asleep, busy or showing a dialog never answers. */
const LIST_LIMIT_MS = 3000;
const CALL_LIMIT_MS = 60_000;
const MAX_TOOLS = 500;
const MAX_RESULT_LENGTH = 200_000;

interface RegisteredTool {
  name: string;
  description?: string;
  inputSchema?: string | object;
  annotations?: { readOnlyHint?: boolean };
}

interface WithModelContext {
  modelContext?: {
    getTools(): Promise<RegisteredTool[]>;
    executeTool(tool: RegisteredTool, args: object | string): Promise<unknown>;
  };
}

// These two run in the page, so they can use nothing from this module.
async function listInPage(limit: number): Promise<Tool[]> {
  const tools = (await (document as WithModelContext).modelContext?.getTools()) ?? [];
  return tools.slice(0, limit).map(({ name, description = '', inputSchema, annotations }) => ({
    name,
    description: description.slice(0, 2000),
    inputSchema: (typeof inputSchema === 'string' ? JSON.parse(inputSchema || '{}') : inputSchema) ?? {},
    readOnly: annotations?.readOnlyHint,
  }));
}

async function callInPage(
  name: string,
  json: string,
  limit: number,
): Promise<{ result: string } | { problem: string }> {
  try {
    const context = (document as WithModelContext).modelContext;
    const tool = (await context?.getTools())?.find((candidate) => candidate.name === name);
    if (!context || !tool) return { problem: 'The page no longer offers it.' };
    const result = await context.executeTool(tool, JSON.parse(json) as object).catch((error: Error) => {
      // Before 155 Chrome wants JSON text, and says so before the tool has run.
      if (error.message.startsWith('Failed to parse input')) return context.executeTool(tool, json);
      throw error;
    });
    return { result: (typeof result === 'string' ? result : JSON.stringify(result ?? '')).slice(0, limit) };
  } catch (error) {
    return { problem: String(error) };
  }
}

/** Tools may answer as MCP tools do, with a list of parts. */
function unwrap(name: string, result: string): string {
  let reply: unknown;
  try {
    reply = JSON.parse(result);
  } catch {
    return result;
  }
  const { content, isError } = (reply ?? {}) as { content?: { text?: string }[]; isError?: boolean };
  const said = Array.isArray(content) ? content.map((part) => part?.text ?? '').join('\n') : result;
  if (isError) throw new UserError(text.failed({ name, problem: truncate(said, 300) }), 'tool-failed');
  return said;
}

export const pageTools: PageTools = {
  async list(tabId) {
    const listing = chrome.scripting.executeScript({
      target: { tabId },
      func: listInPage,
      args: [MAX_TOOLS],
      injectImmediately: true,
    });
    const injections = await abortable(listing, AbortSignal.timeout(LIST_LIMIT_MS)).catch(() => []);
    return injections[0]?.result ?? [];
  },

  async call(tabId, name, args) {
    const calling = chrome.scripting.executeScript({
      target: { tabId },
      func: callInPage,
      args: [name, JSON.stringify(args), MAX_RESULT_LENGTH],
    });
    const patience = AbortSignal.timeout(CALL_LIMIT_MS);
    const [injection] = await abortable(calling, patience).catch((error: unknown) => {
      throw patience.aborted ? new UserError(text.timedOut({ name }), 'timeout') : error;
    });
    // A tool that navigates takes its page, and so its answer, with it.
    const answer = injection?.result ?? { result: '' };
    if ('problem' in answer)
      throw new UserError(text.failed({ name, problem: truncate(answer.problem, 300) }), 'tool-failed');
    return unwrap(name, answer.result);
  },
};
