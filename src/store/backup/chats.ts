import { z } from 'zod';
import { errorCodeSchema } from '../../core/app/error-codes';
import type { ElementSignature } from '../../core/pages/element';
import { MAX_PROMPT_LENGTH, type Run } from '../../core/runs/run';
import { stepSchema } from '../../core/actions/step';
import { mergeChats } from '../chats';
import { chats, type RunRow, runs } from '../runs';
import { id, type Part, time } from './part';

export const runSource = z.enum(['chat', 'omnibox', 'menu', 'routine', 'schedule', 'bridge']);
export const runState = z.enum(['running', 'waiting', 'done', 'failed', 'stopped']);
export const runOutcome = z.enum(['confirmed', 'unconfirmed']);
export const stepState = z.enum(['pending', 'running', 'acting', 'done', 'failed', 'skipped']);
export const failure = z.object({ message: z.string(), code: errorCodeSchema });

const step = stepSchema.extend({
  // With its parameters filled in, a routine's check can be longer than one that may be given.
  expect: z.object({ url: z.string().optional(), text: z.string().optional() }).optional(),
  id,
  parentId: id.optional(),
  state: stepState,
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
const turnSchema = z.object({
  id,
  source: runSource.default('chat'),
  prompt: z.string().max(2 * MAX_PROMPT_LENGTH),
  original: z.string().optional(),
  // The address goes with the text, or a private site's words could be sent to a cloud model.
  attachments: z
    .object({ files: z.array(id).optional(), selection: z.string().optional(), selectionUrl: z.string().optional() })
    .optional(),
  createdAt: time,
  endedAt: time.optional(),
  state: runState.default('done'),
  outcome: runOutcome.optional(),
  evidence: z.string().optional(),
  doubt: z.string().optional(),
  tier: z.enum(['command', 'plan', 'given']).optional(),
  steps: z
    .array(step)
    .refine((steps) => new Set(steps.map((each) => each.id)).size === steps.length, 'Two steps have the same id')
    .default([]),
  replies: z.array(reply).default([]),
  failure: failure.optional(),
  modelCalls: z.array(modelCall).default([]),
  visited: z.array(z.string()).default([]),
});

const chatSchema = z.object({
  id,
  title: z.string(),
  intent: z.string().default(''),
  createdAt: time,
  updatedAt: time,
  turns: z.array(turnSchema).default([]),
});

/** A turn that was still under way is stored as stopped: nothing in a file ever runs. */
function toImportedRow(turn: z.infer<typeof turnSchema>, chatId: string): RunRow {
  const state: Run['state'] = turn.state === 'running' || turn.state === 'waiting' ? 'stopped' : turn.state;
  return { ...turn, chatId, state, endedAt: turn.endedAt || turn.createdAt || 1, openedTabIds: [], imported: true };
}

export const chatsPart: Part<z.infer<typeof chatSchema>> = {
  tables: ['chats', 'runs'],
  schema: chatSchema,
  async read() {
    const turnsByChat = Map.groupBy(await runs.orderBy('[chatId+createdAt]').toArray(), (run) => run.chatId);
    return (await chats.orderBy('updatedAt').toArray()).map(({ messageCount, ...chat }) => ({
      ...chat,
      turns: (turnsByChat.get(chat.id) ?? []).map((run) => turnSchema.parse(run)),
    }));
  },
  merge: (incoming, advance) =>
    mergeChats(
      incoming.map(({ turns, ...chat }) => ({
        chat: { ...chat, messageCount: 0 },
        turns: turns.map((turn) => toImportedRow(turn, chat.id)),
      })),
      advance,
    ),
};
