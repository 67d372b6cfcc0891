import type { ActionContext, ActionRegistry, RunContext } from '../actions/action';
import type { ElementSignature, PageElement, Use } from '../pages/element';
import type { Handler } from '../endpoints/endpoint';
import type { Run, Runner, StepRecord } from '../runs/run';
import type { Services } from './services';
import type { SiteGoal } from '../pages/site-goal';
import type { Step } from '../actions/step';
import type { Tab } from '../tabs/tabs';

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

/**
 * What a feature's `wiring.ts` makes. That runs at every start of the worker, so it must be quick, and add its `chrome.*`
 * listeners before any `await`. No service exists until every feature is made: read `app.services` only when called later.
 */
export interface Feature extends RunHooks {
  handlers?: Handler[];
  /** "Delete everything": drops what the feature keeps outside the database, in memory too. */
  erase?(): Promise<void> | void;
}

/** A feature that supplies services. */
export interface Supplier<Names extends keyof Services> extends Feature {
  services: Pick<Services, Names>;
}
