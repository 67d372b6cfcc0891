import { ArrowUp, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { stopRun } from '../../core/endpoints/runs';
import { type Attachments, MAX_PROMPT_LENGTH } from '../../core/runs/run';
import { RephraseButton, RephraseStatus } from '../rephrase/controls';
import { cancelRewrite, shownRewrite, undoRewrite } from '../rephrase/state';
import { liveTurns } from '../state/chat';
import { attach, attachments, compose, draft, dropUnsentFiles, focusRequests } from '../state/draft';
import { sendDraft } from '../state/send';
import { IconButton } from '../ui/button';
import { isComposing } from '../ui/keys';
import { type Part, slot } from '../ui/slot';
import { attempt, toast } from '../ui/toast';
import { AttachButton, takeFiles } from './attach-files';
import { AttachmentChips } from './attachment-chips';
import { handleHistoryKey, isBrowsingHistory } from './history';
import { MENU_ID, optionId, SuggestionList, useMenu } from './suggestions';
import { text } from './text';

const Tools = slot(import.meta.glob<Part>('../**/*.tool.tsx'));
const Chips = slot(import.meta.glob<Part>('../**/*.chip.tsx'));

/** A little too much can be cut down in the box. Far too much would freeze the panel as it is laid out. */
const LONGEST_PASTE = 5 * MAX_PROMPT_LENGTH;

function stop(): void {
  // The last first, so that a queued turn does not start as the one before it ends.
  for (const { id } of liveTurns.value.toReversed()) void attempt(() => call(stopRun, { runId: id }));
  compose();
}

function submit(): void {
  const rewrite = shownRewrite.value;
  cancelRewrite();
  void sendDraft(rewrite?.original === draft.value ? undefined : rewrite?.original);
  compose();
}

function detach(change: Attachments): void {
  const kept = change.files;
  if (kept) void dropUnsentFiles(attachments.value.files?.filter((id) => !kept.includes(id)) ?? []);
  attach(change);
  compose();
}

function onPaste(event: ClipboardEvent): void {
  const length = event.clipboardData?.getData('text/plain').length ?? 0;
  if (length <= LONGEST_PASTE) return takeFiles(event, event.clipboardData);
  event.preventDefault();
  toast(text.pasteTooLong({ length, limit: MAX_PROMPT_LENGTH }), { error: true });
}

/** Returns whether the key was handled. */
function handleKey(event: KeyboardEvent): boolean {
  const { key, shiftKey, ctrlKey, metaKey } = event;
  if (shiftKey) return false;
  // The browser's own undo knows nothing of a rewrite, which was not typed.
  if ((ctrlKey || metaKey) && (key === 'z' || event.code === 'KeyZ')) return undoRewrite();
  if (key === 'Escape') cancelRewrite();
  if (key === 'Enter') submit();
  return key === 'Enter';
}

export function Composer(): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const menu = useMenu(isBrowsingHistory.value ? '' : draft.value);
  const isMenuOpen = menu.items.length > 0;

  useLayoutEffect(() => {
    // Someone moving along the tabs with the arrow keys keeps their place.
    if (!document.activeElement?.matches('[role=tab]:focus-visible')) box.current?.focus();
  }, [focusRequests.value]);

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event) || !box.current) return;
    if (menu.handleKey(event) || handleHistoryKey(event, box.current) || handleKey(event)) event.preventDefault();
  }

  return (
    <div class="mx-auto flex w-full max-w-3xl shrink-0 flex-col gap-1.5 px-3 pt-1 pb-3">
      <RephraseStatus />
      <div
        class="relative rounded-2xl border border-muted/60 bg-surface shadow-xs outline-accent has-[textarea:focus]:border-accent has-[textarea:focus]:outline-1"
        onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
        onDrop={(event) => takeFiles(event, event.dataTransfer)}
      >
        {isMenuOpen && <SuggestionList {...menu} />}
        <div class="flex max-h-28 flex-wrap gap-1 overflow-y-auto px-2 pt-2 empty:hidden">
          <Chips />
          <AttachmentChips attached={attachments.value} onChange={detach} />
        </div>
        <textarea
          ref={box}
          dir="auto"
          aria-label={text.message()}
          aria-autocomplete="list"
          aria-controls={isMenuOpen ? MENU_ID : undefined}
          aria-activedescendant={isMenuOpen ? optionId(menu.active) : undefined}
          placeholder={text.placeholder()}
          class="block field-sizing-content max-h-[35dvh] min-h-10 w-full resize-none px-3 pt-2.5 pb-1 outline-none"
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
        />
        <div class="flex flex-wrap items-center gap-0.5 p-1.5 pt-0">
          <AttachButton />
          <Tools />
          <div class="ms-auto flex gap-1.5">
            <RephraseButton />
            {liveTurns.value.length > 0 && (
              <IconButton
                variant="danger"
                class="*:size-3 *:fill-current"
                icon={Square}
                label={text.stop()}
                onClick={stop}
              />
            )}
            <IconButton
              variant="primary"
              icon={ArrowUp}
              label={text.send()}
              disabled={!draft.value.trim()}
              onClick={submit}
            />
          </div>
        </div>
      </div>
    </div>
  );
}
