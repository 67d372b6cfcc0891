import { computed, signal } from '@preact/signals';
import { chatId } from '../state/chat';
import { draft } from '../state/draft';

/** The first entry is the unsent draft, and the others are earlier messages, newest first. */
const browsing = signal<{ entries: string[]; at: number } | undefined>(undefined);
let moves = Promise.resolve();

/** The box shows an earlier message, unedited. */
export const isBrowsingHistory = computed(() => {
  const { entries = [], at = 0 } = browsing.value ?? {};
  return at > 0 && entries[at] === draft.value;
});

async function move(step: 1 | -1): Promise<void> {
  if (!isBrowsingHistory.value) {
    const earlier = await (await import('../../store/chats')).typedLately(chatId.value);
    browsing.value = { entries: [draft.value, ...earlier.filter((entry) => entry !== draft.value)], at: 0 };
  }
  const { entries = [], at = 0 } = browsing.value ?? {};
  const entry = entries[at + step];
  if (entry === undefined) return;
  browsing.value = { entries, at: at + step };
  draft.value = entry;
}

/** Returns whether the key was the history's. Inside a message of the user's own, the arrows move the cursor. */
export function handleHistoryKey(event: KeyboardEvent, box: HTMLTextAreaElement): boolean {
  if (event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return false;
  const isWalking = isBrowsingHistory.value && box.selectionStart === box.value.length;
  const goesBack = event.key === 'ArrowUp' && (isWalking || box.selectionEnd === 0);
  if (!goesBack && !(event.key === 'ArrowDown' && isWalking)) return false;
  // One at a time: the first has to read the history, and keys can come faster than that.
  moves = moves.then(() => move(goesBack ? 1 : -1)).catch(console.error);
  return true;
}
