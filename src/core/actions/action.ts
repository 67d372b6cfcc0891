import type { z } from 'zod';
import type { Groups } from './command';
import type { PageElement, Target, Use } from '../pages/element';
import type { Intent } from './intent';
import type { Model } from '../models/model';
import type { Asker } from '../runs/question';
import type { Branch } from '../routines/routine';
import type { Card, Run, StepRecord } from '../runs/run';
import type { Services } from '../app/services';
import type { Settings } from '../settings';
import type { StepOf } from './step';
import type { TabQuery } from '../tabs/tab-query';
import type { Arrangement, Tab } from '../tabs/tabs';

/**
 * Each action's input schema, by its name. An action's file adds its own line with `declare module`, since the types of
 * files that are found by a glob are not known to the compiler.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ActionSchemas {}

export type ActionName = keyof ActionSchemas;
export type InputOf<Name extends ActionName> = z.input<ActionSchemas[Name]>;

/**
 * What an action changes, which decides what follows a restart: `read` repeats, `tabs` is put back and done again,
 * and an uncertain `page`, `store` or `remote` write asks. `steps` only performs other steps.
 */
export type Effect = 'read' | 'tabs' | 'page' | 'store' | 'remote' | 'steps';

export interface Outcome {
  /** One plain sentence on what happened. May be empty where a reply says it all. */
  summary: string;
  /** The act was carried out but no effect could be seen; the summary says so. */
  unverified?: boolean;
  /** One line on what shows that the step did its job. A step whose effect is `steps` is confirmed only with it. */
  evidence?: string;
  /** Why the job may not be done although the act was. A later step's evidence outweighs it, unless `unverified`. */
  doubt?: string;
  /** The doubt is a confirmation that is still waiting, which a later step on the page may answer. */
  awaitsConfirmation?: boolean;
  /** For a program or a parent step. Never stored. */
  data?: unknown;
  /** The tabs that "them" means next. */
  tabIds?: number[];
  /** All that the step changed, as the browser reported it, where no tab moved. It saves listing every tab again. */
  changedTabs?: Tab[];
  /** Stored, and handed to the action's `undo`. */
  undo?: unknown;
  /** Which of the steps that it holds come next. */
  branch?: Branch;
  /** Goes into the step's record. */
  kept?: Pick<StepRecord, 'loop' | 'variable'>;
}

export interface TabSelection {
  tabs: Tab[];
  /** The set was chosen by meaning, not by the user's exact words. */
  byMeaning: boolean;
  arrangement: Arrangement;
}

export interface ReplyWriter {
  /** Replaces the reply, as when streaming. */
  update(text: string, card?: Card): void;
}

export interface RunContext {
  readonly run: Readonly<Run>;
  readonly services: Services;
  readonly settings: Settings;
  readonly signal: AbortSignal;
  readonly model: Model;
  ask: Asker;
  status(text: string): void;
  /** Adds a message of its own to the turn. */
  say(text: string, card?: Card): ReplyWriter;
  /** The chat's earlier turns, oldest first. */
  history(limit: number): Promise<Run[]>;
  /** The tabs that this run may see. */
  arrangement(): Promise<Arrangement>;
  /** The working tab, or the one tab that `query` names. Refuses a blocked site. */
  tab(query?: TabQuery): Promise<Tab>;
  /** Makes a tab the working tab; `opened` says that this run opened it. */
  follow(tabId: number, opened?: boolean): void;
  /** Notes a tab that this run opened out of sight. It becomes the working tab only if the whole run is out of sight. */
  openedBehind(tabId: number): void;
  /** Tells the policy what was read where, so that it can notice the data going to another site. */
  noteRead(url: string, text: string): void;
  /** The id of the window that the run belongs to, where that is still open. */
  windowId(): Promise<number | undefined>;
}

export interface ActionContext extends RunContext {
  readonly step: Readonly<StepRecord>;
  readonly actions: ActionRegistry;
  /** Evaluates a query. An empty set is an error that lists the nearest tabs, unless `mayBeEmpty`. */
  tabs(query: TabQuery, options?: { mayBeEmpty?: boolean }): Promise<TabSelection>;
  /** Finds the one element that a target names, or asks, or throws `not-found`. */
  element(tab: Tab, target: Target, use: Use): Promise<PageElement>;
  /** Puts something that came up while acting, such as a dialog, to the policy. Throws `denied` on a no. */
  authorize(intent: Intent): Promise<void>;
  /** Runs a step now, as a child of this one, by the same road. Throws if it fails. */
  perform<Name extends ActionName>(step: StepOf<Name>): Promise<Outcome>;
  /** Adds steps to the run's plan, right after this one, once this one is done. */
  enqueue<Name extends ActionName>(steps: StepOf<Name>[]): void;
}

/** How the plan tier offers an action to a model: a flat form that a small one can fill. */
export interface PlanForm<Input> {
  /** Each field is a short string that the model copies from the user's words; the value says what goes there. */
  fields: Record<string, string>;
  /** The values allowed in those fields that are picked, not copied. The first is the default. */
  choices?: Record<string, readonly string[]>;
  /** Words that suggest this action, where a request would otherwise be taken for a question or for work on the page. */
  hint?: RegExp;
  /** Requests in everyday words, with the fields that they fill. */
  examples: { request: string; fields: Record<string, string> }[];
  /**
   * A field that was left out is an empty string. `parse.tabs` turns "all youtube tabs except pinned" into a query.
   * Undefined means that the fields make no sense.
   */
  toInput(fields: Record<string, string>, parse: { tabs(words: string): TabQuery | undefined }): Input | undefined;
}

/** One wording of an action's own command. */
export interface CommandPattern<Input> {
  /** A regular expression's source. It must take the whole clause, in any letter case; a space stands for any gap. */
  pattern: string;
  /** Gets the pattern's groups. Undefined declines the clause. */
  toInput(groups: Groups): Input | undefined;
}

export interface Action<Schema extends z.ZodType = z.ZodType, Grounded = unknown> {
  name: ActionName;
  /** One English sentence, for models and the reference. */
  description: string;
  input: Schema;
  effect: Effect;
  /** Commands that run it with no model, for `/help` and the reference. A test checks that each does. */
  commands?: string[];
  /** Its own rules of the grammar. Wordings that several actions share are in the feature's `commands.ts`. */
  patterns?: CommandPattern<z.input<Schema>>[];
  /** Without one, the plan tier never offers it. */
  plan?: PlanForm<z.input<Schema>>;
  needsModel?: boolean;
  /** An integration is offered only once it is configured. */
  available?(settings: Settings): boolean;
  /** The step as the user sees it in the plan. */
  label(input: z.output<Schema>): string;
  /** Finds what the step will act on. Changes nothing. */
  ground?(input: z.output<Schema>, context: ActionContext): Promise<Grounded>;
  intents?(input: z.output<Schema>, grounded: Grounded): Intent[];
  run(input: z.output<Schema>, context: ActionContext, grounded: Grounded): Promise<Outcome>;
  /** Reads the effect back, where `run` has not. False fails the step. */
  verify?(input: z.output<Schema>, context: ActionContext, grounded: Grounded, outcome: Outcome): Promise<boolean>;
  /** Takes back a step, given its outcome's `undo`. The runner itself undoes every `tabs` effect. */
  undo?(record: unknown, services: Services): Promise<void>;
}

export function defineAction<Name extends ActionName, Grounded = undefined>(
  action: { name: Name } & Action<ActionSchemas[Name], Grounded>,
): Action<ActionSchemas[Name], Grounded> {
  return action;
}

export type ActionRegistry = ReadonlyMap<ActionName, Action>;
