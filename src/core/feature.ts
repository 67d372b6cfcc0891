import type { ActionContext, ActionRegistry, RunContext } from './action';
import type { ElementSignature, PageElement, Use } from './element';
import type { Handler } from './endpoint';
import type { Run, Runner, StepRecord } from './run';
import type { Services } from './services';
import type { SiteGoal } from './site-goal';
import type { Step } from './step';
import type { Tab } from './tabs';

export interface App {
  services: Services;
  runner: Runner;
  actions: ActionRegistry;
}

/** Steps that have nothing left to do, and any that must take their place. */
export interface Needless {
  steps: StepRecord[];
  reason: string;
  instead: Step[];
}

/** Where features take part in a run. */
export interface RunHooks {
  /** The run is stored and about to be planned. Not called again on a retry, but may be after a restart. */
  runStarted?(context: RunContext): Promise<void>;
  /** A command that the fixed grammar cannot know, such as a routine's name. */
  command?(prompt: string, context: RunContext): Promise<Step[] | undefined>;
  /** A routine or recipe for the one goal that a request was read as, or with no goal, for a command on the page. */
  knownWay?(goal: SiteGoal | undefined, context: RunContext): Promise<Step[] | undefined>;
  /** The user's own facts that bear on a request, for the planner's prompt. */
  recall?(prompt: string, context: RunContext): Promise<string[]>;
  /** A better way to do what a model planned, such as a page's own tool in place of clicks. */
  revise?(steps: Step[], context: RunContext): Promise<Step[] | undefined>;
  /** Asked before each step of the run's plan. */
  needless?(step: StepRecord, context: RunContext): Promise<Needless | undefined>;
  /** Finds a recorded element again. */
  refind?(recorded: ElementSignature, tab: Tab, use: Use, context: ActionContext): Promise<PageElement>;
  /** The step has not looked for its target yet. What this throws fails it. */
  stepStarted?(step: StepRecord, context: RunContext): void;
  /** The step acted, was verified and met its expectation. */
  stepDone?(step: StepRecord, context: RunContext): Promise<void>;
  /** The run is done, failed or stopped; called again if a retry ends it again. */
  runEnded?(run: Run): Promise<void>;
}

/** One capability's wiring in the worker. */
export interface Feature extends RunHooks {
  handlers?: Handler[];
  /** "Delete everything": drops what the feature keeps outside the database, in memory too. */
  erase?(): Promise<void> | void;
}

/** A feature that supplies services. It is named in `background/services.ts`. */
export interface Supplier<Names extends keyof Services> extends Feature {
  services: Pick<Services, Names>;
}

/**
 * Called at every start of the worker, so it must be quick, and add its `chrome.*` listeners before any `await`.
 * No service exists until every feature is made: read `app.services` when called later, not here.
 */
export type FeatureFactory = (app: App) => Feature;
