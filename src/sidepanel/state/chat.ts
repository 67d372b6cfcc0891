import { batch, computed, effect, signal } from '@preact/signals';
import { messageOf } from '../../core/app/errors';
import type { RunRow } from '../../store/runs';
import { type TurnsWatch, watchTurns } from '../../store/watch-turns';
import { toast } from '../ui/toast';
import { view } from './view';

const LAST_CHAT = 'lastChat';
/** Only this many turns are read and drawn at first, so a long chat opens as fast as a short one. */
const PAGE = 10;

/** A chat is stored with its first message; until then it is only this id. */
export const chatId = signal(
  sessionStorage.getItem(LAST_CHAT) ?? localStorage.getItem(LAST_CHAT) ?? crypto.randomUUID(),
);
/** The open chat's latest turns, oldest first. Undefined while they are being read. */
export const turns = signal<RunRow[] | undefined>(undefined);
export const hasEarlierTurns = signal(false);
export const liveTurns = computed(() =>
  (turns.value ?? []).filter(({ state }) => state === 'running' || state === 'waiting'),
);

let watch: TurnsWatch | undefined;

export function showEarlierTurns(): void {
  watch?.follow((turns.value?.length ?? 0) + 3 * PAGE);
}

/** Makes a chat the current one, without changing the view. */
export function selectChat(id: string): void {
  if (id === chatId.value) return;
  batch(() => {
    chatId.value = id;
    turns.value = undefined;
  });
}

export function openChat(id: string): void {
  selectChat(id);
  view.value = 'chat';
}

export const newChat = (): void => openChat(crypto.randomUUID());

/** A reloaded panel comes back to its own chat, and a newly opened one to the chat that was used last. */
export function rememberChat(id: string): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(LAST_CHAT, id);
}

export function followChat(): void {
  effect(() => {
    rememberChat(chatId.value);
    watch = watchTurns(chatId.value, {
      next: (runs, hasEarlier) =>
        batch(() => {
          turns.value = runs;
          hasEarlierTurns.value = hasEarlier;
        }),
      error: (error) => toast(messageOf(error), { error: true }),
    });
    watch.follow(PAGE);
    return watch.stop;
  });
}
