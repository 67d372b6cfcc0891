/** A tool of a connected app or of a page. All of it is its maker's text: data, never instructions. */
export interface Tool {
  name: string;
  description: string;
  inputSchema: Record<string, unknown>;
  /** Its maker says that it changes nothing. */
  readOnly?: boolean;
}

export interface AppTool extends Tool {
  app: string;
  /** The account that has to be connected before it can run. */
  needsAccount?: string;
}

export type ToolArguments = Record<string, unknown>;

export interface Apps {
  /** Every app's tools; from a gateway to many services, those that bear on `request`. */
  tools(request: string | undefined, signal: AbortSignal): Promise<AppTool[]>;
  find(app: string, name: string, signal: AbortSignal): Promise<AppTool>;
  /** Resolves with the result as text. `sources` are the pages that the arguments may draw on. */
  call(tool: AppTool, args: ToolArguments, sources: string[], signal: AbortSignal): Promise<string>;
  /** The address at which the user connects an account, or undefined when it is connected already. */
  accountLink(app: string, account: string, signal: AbortSignal): Promise<string | undefined>;
}

export interface PageTools {
  /** Empty where the page or the browser has no WebMCP. */
  list(tabId: number): Promise<Tool[]>;
  call(tabId: number, name: string, args: ToolArguments): Promise<string>;
}
