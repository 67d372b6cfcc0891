import { UserError } from '../../core/app/errors';
import type { Services } from '../../core/app/services';
import type { AppSettings } from '../../core/settings/integrations';
import type { Apps, AppTool, Tool, ToolArguments } from '../../core/integrations/tools';
import { fold, phraseOf } from '../../lib/words';
import { type Send, serviceFetch } from '../http/service-fetch';
import * as composio from './composio';
import { type Connection, withConnection } from './connection';
import type { AppPlatform } from './platform';
import { SignIns } from './sign-ins';
import { text } from './text';

const LIST_KEPT_MS = 5 * 60_000;

export class ConnectedApps implements Apps {
  private readonly lists = new Map<string, { at: number; tools: Tool[] }>();
  /** What Composio's search has turned up, by app and name. */
  private readonly found = new Map<string, AppTool>();
  private readonly signIns: SignIns;

  constructor(
    private readonly services: Services,
    private readonly platform: AppPlatform,
  ) {
    this.signIns = new SignIns(platform, (app) => this.senderFor(app));
  }

  async isSignedIn(name: string): Promise<boolean> {
    return this.signIns.has(await this.settingsOf(name));
  }

  async signIn(name: string): Promise<void> {
    await this.signIns.begin(await this.settingsOf(name));
    this.forget();
  }

  async signOut(name: string): Promise<void> {
    await this.signIns.end(await this.settingsOf(name));
    this.forget();
  }

  async test(name: string): Promise<string> {
    const app = await this.settingsOf(name);
    this.forget();
    return text.connected({ app: app.name, count: (await this.list(app, AbortSignal.timeout(60_000))).length });
  }

  forget(): void {
    this.lists.clear();
    this.found.clear();
  }

  async tools(request: string | undefined, signal: AbortSignal): Promise<AppTool[]> {
    const { apps } = await this.services.settings.read();
    // A request that names an app is told to that app alone.
    const named = apps.filter(({ name }) => request && phraseOf(request).includes(phraseOf(name)));
    const answers = await Promise.allSettled(
      (named.length > 0 ? named : apps).map((app) => this.toolsOf(app, request, signal)),
    );
    const tools = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
    const failed = answers.find((answer) => answer.status === 'rejected');
    if (failed && tools.length === 0) throw failed.reason;
    return tools;
  }

  async find(appName: string, name: string, signal: AbortSignal): Promise<AppTool> {
    const app = await this.settingsOf(appName);
    const isIt = (tool: Tool): boolean => tool.name === name;
    const listed = (await this.list(app, signal)).find(isIt);
    const tool = listed
      ? { ...listed, app: app.name }
      : (this.found.get(`${app.name} ${name}`) ?? (await this.toolsOf(app, name, signal)).find(isIt));
    if (!tool) throw new UserError(text.unknownTool({ app: app.name, tool: name }), 'not-found');
    return tool;
  }

  async call(tool: AppTool, args: ToolArguments, sources: string[], signal: AbortSignal): Promise<string> {
    const app = await this.settingsOf(tool.app);
    const isListed = (await this.list(app, signal)).some(({ name }) => name === tool.name);
    return this.using(
      app,
      signal,
      (connection) => (isListed ? connection.call(tool.name, args) : composio.execute(connection, tool, args)),
      sources,
    );
  }

  async accountLink(appName: string, account: string, signal: AbortSignal): Promise<string | undefined> {
    const app = await this.settingsOf(appName);
    const listed = await this.list(app, signal);
    if (!composio.isComposio(listed)) throw new UserError(text.noAccounts({ app: app.name }));
    return this.using(app, signal, (connection) => composio.accountLink(connection, app.name, account, listed));
  }

  private async toolsOf(app: AppSettings, request: string | undefined, signal: AbortSignal): Promise<AppTool[]> {
    const listed = await this.list(app, signal);
    if (!request || !composio.isComposio(listed)) return listed.map((tool) => ({ ...tool, app: app.name }));
    const tools = await this.using(app, signal, (connection) => composio.findTools(connection, app.name, request));
    for (const tool of tools) this.found.set(`${app.name} ${tool.name}`, tool);
    return tools;
  }

  private async list(app: AppSettings, signal: AbortSignal): Promise<Tool[]> {
    const key = JSON.stringify(app);
    const kept = this.lists.get(key);
    if (kept && Date.now() - kept.at < LIST_KEPT_MS) return kept.tools;
    const tools = await this.using(app, signal, (connection) => connection.tools());
    this.lists.set(key, { at: Date.now(), tools });
    return tools;
  }

  private async using<T>(
    app: AppSettings,
    signal: AbortSignal,
    work: (connection: Connection) => Promise<T>,
    sources?: string[],
  ): Promise<T> {
    const line = { send: this.senderFor(app, sources), credential: await this.signIns.credentialFor(app) };
    return withConnection(app, line, signal, work);
  }

  private senderFor(app: AppSettings, sources?: string[]): Send {
    const gated = this.services.network.fetcher({ kind: 'app', sources, cloud: app.kind !== 'mcp' });
    return serviceFetch(app.name, async (url, init) => {
      // MCP servers must refuse origins that they do not know, and none knows an extension's.
      if (init?.method && init.method !== 'GET') await this.platform.hideOriginFrom(String(url));
      return gated(url, init);
    });
  }

  private async settingsOf(name: string): Promise<AppSettings> {
    const app = (await this.services.settings.read()).apps.find((candidate) => fold(candidate.name) === fold(name));
    if (!app) throw new UserError(text.unknownApp({ app: name }), 'not-found');
    return app;
  }
}
