import { z } from 'zod';
import type { ElementSignature } from '../../core/element';
import { MAX_PROMPT_LENGTH, type Run } from '../../core/run';
import { stepSchema } from '../../core/step';
import { type RunRow, toRunRow } from '../runs';

export const id = z.string().min(1).max(100);
/** Milliseconds since 1970, as far as a `Date` goes. */
export const time = z.number().min(0).max(8.64e15);

const step = stepSchema.extend({
  // With its parameters filled in, a routine's check can be longer than one that may be given.
  expect: z.object({ url: z.string().optional(), text: z.string().optional() }).optional(),
  id,
  parentId: id.optional(),
  state: z.enum(['pending', 'running', 'acting', 'done', 'failed', 'skipped']),
  label: z.string(),
  outcome: z.string().optional(),
  unverified: z.boolean().optional(),
  evidence: z.string().optional(),
  doubt: z.string().optional(),
  awaitsConfirmation: z.boolean().optional(),
  page: z.object({ url: z.string(), urlAfter: z.string().optional() }).optional(),
  elements: z.array(z.custom<ElementSignature>((value) => typeof value === 'object' && value !== null)).optional(),
});

const modelCall = z.object({
  purpose: z.string(),
  provider: z.string(),
  model: z.string(),
  position: z.int().min(0).default(0),
  onDevice: z.boolean(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  skipped: z.array(z.object({ model: z.string(), reason: z.string() })),
});

const reply = z.object({ id, text: z.string(), card: z.object({ kind: z.string(), data: z.unknown() }).optional() });

/** What a turn keeps in a backup. Tab ids, approvals, open questions and undo belong to one browser, and stay in it. */
export const turnSchema = z.object({
  id,
  source: z.enum(['chat', 'omnibox', 'menu', 'routine', 'schedule', 'bridge']).default('chat'),
  prompt: z.string().max(2 * MAX_PROMPT_LENGTH),
  original: z.string().optional(),
  // The address goes with the text, or a private site's words could be sent to a cloud model.
  attachments: z.object({ selection: z.string().optional(), selectionUrl: z.string().optional() }).optional(),
  createdAt: time,
  endedAt: time.optional(),
  state: z.enum(['running', 'waiting', 'done', 'failed', 'stopped']).default('done'),
  outcome: z.enum(['confirmed', 'unconfirmed']).optional(),
  evidence: z.string().optional(),
  doubt: z.string().optional(),
  tier: z.enum(['command', 'plan', 'given']).optional(),
  steps: z
    .array(step)
    .refine((steps) => new Set(steps.map((each) => each.id)).size === steps.length, 'Two steps have the same id')
    .default([]),
  replies: z.array(reply).default([]),
  failure: z.object({ message: z.string(), code: z.string() }).optional(),
  modelCalls: z.array(modelCall).default([]),
  visited: z.array(z.string()).default([]),
});
export type Turn = z.infer<typeof turnSchema>;

/** A turn that was still under way is stored as stopped: nothing in a file ever runs. */
export function toImportedRow(turn: Turn, chatId: string): RunRow {
  const state: Run['state'] = turn.state === 'running' || turn.state === 'waiting' ? 'stopped' : turn.state;
  const run = { ...turn, chatId, state, endedAt: turn.endedAt || turn.createdAt || 1, openedTabIds: [] };
  return { ...toRunRow(run), imported: true };
}
