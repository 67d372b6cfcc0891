import { computed, effect, signal } from '@preact/signals';
import { call, serve } from '../../browser/messaging';
import { handle } from '../../core/endpoints/endpoint';
import { cancelRephrase, rephraseQuestion, rephraseWords, type Rewrite } from '../../core/endpoints/rephrase';
import { messageOf } from '../../core/app/errors';
import type { Question } from '../../core/runs/question';
import type { Run } from '../../core/runs/run';
import { chatId } from '../state/chat';
import { attach, compose, draft } from '../state/draft';
import { send } from '../state/send';
import { toast } from '../ui/toast';
import { text } from './text';

interface Pending {
  requestId: string;
  /** The worker wants consent before it uses a cloud model. */
  asking?: { question: Question; answer(choiceId: string): void };
}

export interface Shown extends Rewrite {
  /** The words that were rewritten. */
  original: string;
  /** What the message box held before. */
  replaced: string;
  /** It was to be run at once. */
  wasHeldBack: boolean;
}

export const pending = signal<Pending | undefined>(undefined);
const lastShown = signal<Shown | undefined>(undefined);
/** The rewrite in the message box, for as long as it is there unedited. */
export const shownRewrite = computed(() => (lastShown.value?.text === draft.value ? lastShown.value : undefined));

// Once the box is emptied, the same words typed again are the user's own.
effect(() => void (draft.value === '' && (lastShown.value = undefined)));

export function cancelRewrite(): void {
  const requestId = pending.value?.requestId;
  pending.value = undefined;
  if (requestId) void call(cancelRephrase, { requestId });
}

/** Resolves with undefined if it was cancelled, or after a toast that says why it failed. */
async function requestRewrite(words: string): Promise<Rewrite | undefined> {
  cancelRewrite();
  const requestId = crypto.randomUUID();
  const isWanted = (): boolean => pending.value?.requestId === requestId;
  async function ask(question: Question): Promise<string> {
    const choiceId = await new Promise<string>((answer) => {
      if (isWanted()) pending.value = { requestId, asking: { question, answer } };
    });
    pending.value = { requestId };
    return choiceId;
  }
  pending.value = { requestId };
  const stopServing = serve([handle(rephraseQuestion(requestId), ask)]);
  try {
    const rewrite = await call(rephraseWords, { requestId, words });
    return isWanted() ? rewrite : undefined;
  } catch (error) {
    if (isWanted()) toast(messageOf(error), { error: true });
    return undefined;
  } finally {
    stopServing();
    if (isWanted()) pending.value = undefined;
  }
}

function show(rewrite: Rewrite, original: string, wasHeldBack = false): void {
  const replaced = draft.value;
  compose(rewrite.text);
  lastShown.value = { ...rewrite, original, replaced, wasHeldBack };
}

export async function rephraseDraft(): Promise<void> {
  const words = draft.value;
  compose();
  const rewrite = await requestRewrite(words);
  if (!rewrite) return;
  if (draft.value === words) show(rewrite, words);
  else toast(text.edited());
}

/** A rewrite that lost something goes to the message box instead, for the user to judge. */
export async function rephraseAndRun({ prompt, attachments = {} }: Run): Promise<void> {
  const startedIn = chatId.value;
  const rewrite = await requestRewrite(prompt);
  if (!rewrite) return;
  if (rewrite.lost.length === 0) {
    await send(rewrite.text, { original: prompt, attachments, chatId: startedIn });
    return;
  }
  attach(attachments);
  show(rewrite, prompt, true);
}

/** Returns whether there was a rewrite to take back. */
export function undoRewrite(): boolean {
  const shown = shownRewrite.value;
  lastShown.value = undefined;
  if (shown) compose(shown.replaced);
  return shown !== undefined;
}
