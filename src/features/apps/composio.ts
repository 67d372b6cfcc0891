import { z } from 'zod';
import { isWebAddress } from '../../lib/address';
import { UserError } from '../../core/app/errors';
import { truncate } from '../../lib/text';
import type { AppTool, Tool, ToolArguments } from '../../core/integrations/tools';
import type { Connection } from './connection';
import { text } from './text';

const SEARCH = 'COMPOSIO_SEARCH_TOOLS';
const MANAGE = 'COMPOSIO_MANAGE_CONNECTIONS';

const schemasSchema = z.record(
  z.string(),
  z.object({
    toolkit: z.string().optional(),
    description: z.string().default(''),
    input_schema: z.record(z.string(), z.unknown()).optional(),
  }),
);
const foundSchema = z.object({
  results: z.array(z.object({ primary_tool_slugs: z.array(z.string()).default([]) })).default([]),
  tool_schemas: schemasSchema.default({}),
  toolkit_connection_statuses: z
    .array(z.object({ toolkit: z.string(), has_active_connection: z.boolean() }))
    .default([]),
});
const outcomeSchema = z.looseObject({
  successful: z.boolean().optional(),
  error: z.unknown().optional(),
  data: z.unknown().optional(),
});
const batchSchema = z.object({
  results: z.array(z.object({ response: outcomeSchema.nullish(), error: z.unknown().optional() })).min(1),
});
const accountSchema = z.object({ status: z.string().nullish(), redirect_url: z.string().nullish() });
const linksSchema = z.object({
  results: z.record(z.string(), accountSchema.extend({ accounts: z.array(accountSchema).nullish() })),
});
/** Where a user may have several accounts in one toolkit, each entry of `toolkits` is a name and an action. */
const takesActionsSchema = z.object({
  properties: z.object({ toolkits: z.object({ items: z.object({ type: z.literal('object') }) }) }),
});

/** Composio offers a handful of tools that find and run the thousands behind them. */
export const isComposio = (tools: Tool[]): boolean => tools.some(({ name }) => name === SEARCH);

function unwrap(outcome: z.infer<typeof outcomeSchema>, app: string): unknown {
  const { successful, error, data } = outcome;
  if (successful !== false && !error) return data ?? outcome;
  const problem = typeof error === 'string' ? error : JSON.stringify(error ?? data);
  throw new UserError(text.toolFailed({ app, problem: truncate(problem ?? '', 300) }), 'tool-failed');
}

async function callMeta(connection: Connection, app: string, name: string, args: ToolArguments): Promise<unknown> {
  return unwrap(outcomeSchema.parse(JSON.parse(await connection.call(name, args))), app);
}

export async function findTools(connection: Connection, app: string, request: string): Promise<AppTool[]> {
  const found = foundSchema.parse(
    await callMeta(connection, app, SEARCH, { queries: [{ use_case: request }], session: { generate_id: true } }),
  );
  const slugs = [
    ...new Set([...found.results.flatMap((result) => result.primary_tool_slugs), ...Object.keys(found.tool_schemas)]),
  ];
  const schemas = found.tool_schemas;
  const unknown = slugs.filter((slug) => !schemas[slug]?.input_schema);
  if (unknown.length > 0) {
    const more = await callMeta(connection, app, 'COMPOSIO_GET_TOOL_SCHEMAS', { tool_slugs: unknown });
    Object.assign(schemas, foundSchema.parse(more).tool_schemas);
  }
  return slugs.flatMap((name) => {
    const { toolkit = name.replace(/_.*/s, ''), description = '', input_schema: inputSchema } = schemas[name] ?? {};
    const status = found.toolkit_connection_statuses.find(
      (entry) => entry.toolkit.toLowerCase() === toolkit.toLowerCase(),
    );
    const needsAccount = status?.has_active_connection === false ? status.toolkit : undefined;
    return inputSchema ? [{ app, name, description, inputSchema, needsAccount }] : [];
  });
}

export async function execute(connection: Connection, { app, name }: AppTool, args: ToolArguments): Promise<string> {
  const tools = [{ tool_slug: name, arguments: args }];
  const batch = await callMeta(connection, app, 'COMPOSIO_MULTI_EXECUTE_TOOL', {
    tools,
    sync_response_to_workbench: false,
  });
  const [first] = batchSchema.safeParse(batch).data?.results ?? [];
  return JSON.stringify(
    first ? unwrap({ ...first.response, error: first.error ?? first.response?.error }, app) : batch,
  );
}

/** Undefined when the account is connected already. */
export async function accountLink(
  connection: Connection,
  app: string,
  toolkit: string,
  listed: Tool[],
): Promise<string | undefined> {
  const takesActions = takesActionsSchema.safeParse(listed.find(({ name }) => name === MANAGE)?.inputSchema).success;
  async function manage(action: 'list' | 'add'): Promise<z.infer<typeof accountSchema>[]> {
    const reply = await callMeta(connection, app, MANAGE, {
      toolkits: [takesActions ? { name: toolkit, action } : toolkit],
    });
    return Object.values(linksSchema.parse(reply).results).flatMap((result) => [result, ...(result.accounts ?? [])]);
  }
  const isActive = ({ status }: z.infer<typeof accountSchema>): boolean => /^(active|connected)$/i.test(status ?? '');

  // `add` would give a link for a second account.
  if (takesActions && (await manage('list')).some(isActive)) return undefined;
  const accounts = await manage('add');
  const link = accounts.map((account) => account.redirect_url ?? '').find(isWebAddress);
  if (link || accounts.some(isActive)) return link;
  throw new UserError(text.noLink({ app, account: toolkit }), 'tool-failed');
}
