import type { WrittenDate } from '../../lib/dates';
import type { ElementSignature } from '../pages/element';
import type { Failure } from '../app/errors';
import type { Loop } from '../routines/loop';
import type { ModelCall } from '../models/model';
import type { Asker, Question } from './question';
import type { Step } from '../actions/step';

export const MAX_PROMPT_LENGTH = 20_000;

export type RunState = 'running' | 'waiting' | 'done' | 'failed' | 'stopped';

/** Whether there is evidence that a done run met its request. */
export type RunOutcome = 'confirmed' | 'unconfirmed';

/** `acting` is written before the act, so that a restart knows which step may be half done. */
export type StepState = 'pending' | 'running' | 'acting' | 'done' | 'failed' | 'skipped';

export interface StepRecord extends Step {
  id: string;
  /** The step that performed this one, as `explore` does. */
  parentId?: string;
  /** The step that added this one to the plan: a routine's start, a condition or a loop. */
  blockId?: string;
  state: StepState;
  label: string;
  /** What happened, or why it failed. */
  outcome?: string;
  /** The act was carried out but no effect could be seen. */
  unverified?: boolean;
  /** These three are as in the step's `Outcome`. */
  evidence?: string;
  doubt?: string;
  awaitsConfirmation?: boolean;
  /** It was skipped because what it does was so already. */
  needless?: boolean;
  /** The page that it acted on, before and after. */
  page?: { url: string; urlAfter?: string };
  /** The elements that its targets resolved to, in the order that they were grounded. */
  elements?: ElementSignature[];
  tabIds?: number[];
  undoable?: boolean;
  /** The approvals that the user gave for it, or would have had to give. */
  approvals?: string[];
  loop?: Loop;
  /** What it read, for the steps after it. */
  variable?: { name: string; value: string; url: string };
  /** Its input holds a variable, which is a page's word and not the user's. */
  carriesPageText?: boolean;
  /** In a loop, what is needed to settle the act if it is cut off. */
  act?: { at: number; tabId: number; frameId: number; submits?: boolean; hasSent?: boolean; wasRefused?: boolean };
}

/** Something richer than text. The panel shows it with the `*.card.tsx` file named after its kind. */
export interface Card {
  kind: string;
  data: unknown;
}

export interface Reply {
  id: string;
  /** Markdown. */
  text: string;
  card?: Card;
}

/** What the user put on the message box beside the words. */
export interface Attachments {
  /** Ids in the `files` table. */
  files?: string[];
  /** Tabs added with `@`. */
  tabIds?: number[];
  /** Text selected on a page: data, like all page text. */
  selection?: string;
  /** The page that it was selected on. */
  selectionUrl?: string;
  /** The user turned the page's context off. */
  withoutPage?: boolean;
}

export interface RunRequest {
  source: 'chat' | 'omnibox' | 'menu' | 'routine' | 'schedule' | 'bridge';
  /** The user's words; with `steps`, only a caption. */
  prompt: string;
  /** Run these, with no planning. */
  steps?: Step[];
  /** Without one, the run belongs to no chat, and is deleted once it has ended. */
  chatId?: string;
  windowId?: number;
  /** "This page", where it is not the window's active tab. */
  tabId?: number;
  attachments?: Attachments;
  /** The words that `prompt` was rephrased from. */
  original?: string;
  firstProvider?: number;
  /** The day that a value stands for, where its words alone do not settle that. */
  dates?: Record<string, WrittenDate>;
  /** Never take focus. */
  background?: boolean;
  /** The run sees only these tabs and those that it opens. */
  onlyTabIds?: number[];
  /** Approvals given beforehand, by key, or `all` where the caller's own word stands for approval. */
  approved?: string[] | 'all';
}

/** One turn of a chat, and its journal: the request, each step before and after it acts, and what was said. */
export interface Run extends Omit<RunRequest, 'steps'> {
  id: string;
  createdAt: number;
  endedAt?: number;
  state: RunState;
  /** Set when it is done. A run stored by the first release has none. */
  outcome?: RunOutcome;
  /** One line on what confirms it. A plain reply has none. */
  evidence?: string;
  /** One line on why it is unconfirmed, where that is known. */
  doubt?: string;
  /** Which tier understood the request. */
  tier?: 'command' | 'plan' | 'given';
  /** What is going on now, in a few words. */
  status?: string;
  steps: StepRecord[];
  replies: Reply[];
  question?: Question & { id: string };
  failure?: Failure;
  modelCalls: ModelCall[];
  undo?: 'available' | 'done';
  /** The panel was closed, and the user has not yet said to go on. */
  paused?: boolean;
  /** A program answers its questions, so it cannot go on once the worker has restarted. */
  answeredElsewhere?: boolean;
  /** The tab that page steps act on: it follows opens, switches and links. */
  workingTabId?: number;
  /** The working tab before the first of those. */
  firstTabId?: number;
  openedTabIds: number[];
  /** The addresses of the pages that it read or acted on. */
  visited: string[];
}

export interface Chat {
  id: string;
  title: string;
  /** Set by `/i`; until then, the start of the first message. */
  intent: string;
  createdAt: number;
  updatedAt: number;
  messageCount: number;
}

export interface RunResult {
  run: Run;
  /** The `data` of each step's outcome, by step id. It is never stored. */
  data: Record<string, unknown>;
}

export interface RunHandle {
  id: string;
  /** Never rejects: a failure is in the run's state. */
  ended: Promise<RunResult>;
}

export interface RunOptions {
  /** Answers in place of the panel. If it throws, the step fails with that error. */
  ask?: Asker;
}

export interface Runner {
  start(request: RunRequest, options?: RunOptions): Promise<RunHandle>;
  /** Goes on from the step that failed or was stopped; plans afresh when there was none. */
  retry(runId: string, firstProvider?: number): Promise<RunHandle>;
  answer(runId: string, questionId: string, choiceId: string): Promise<void>;
  stop(runId: string): Promise<void>;
  /** Resolves with what was put back. */
  undo(runId: string): Promise<string>;
}

/** What a run said, as plain Markdown: for exports, notes, search and the command line. */
export function outcomeText(run: Run): string {
  const outcomes = run.steps.filter((step) => step.state === 'done' && !step.parentId).map((step) => step.outcome);
  return [...outcomes, ...run.replies.map((reply) => reply.text), run.failure?.message].filter(Boolean).join('\n\n');
}
