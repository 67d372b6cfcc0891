import { ArrowUp, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { stopRun } from '../../core/endpoints/runs';
import { liveTurns } from '../state/chat';
import { compose, draft, focusRequests } from '../state/draft';
import { sendDraft } from '../state/send';
import { IconButton } from '../ui/button';
import { type Part, slot } from '../ui/slot';
import { attempt } from '../ui/toast';
import { MENU_ID, optionId, SuggestionList, useMenu } from './suggestions';
import { text } from './text';

const Tools = slot(import.meta.glob<Part>('../**/*.tool.tsx'));
const Chips = slot(import.meta.glob<Part>('../**/*.chip.tsx'));

/** The key code of a key that an input method has taken, which some send after the composition has ended. */
const IME_KEY_CODE = 229;

function stop(): void {
  // The last first, so that a queued turn does not start as the one before it ends.
  for (const { id } of liveTurns.value.toReversed()) void attempt(() => call(stopRun, { runId: id }));
  compose();
}

function submit(): void {
  void sendDraft();
  compose();
}

export function Composer(): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const menu = useMenu(draft.value);
  const isMenuOpen = menu.items.length > 0;

  useLayoutEffect(() => {
    // Someone moving along the tabs with the arrow keys keeps their place.
    if (!document.activeElement?.matches('[role=tab]:focus-visible')) box.current?.focus();
  }, [focusRequests.value]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (menu.handleKey(event)) return event.preventDefault();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    submit();
  }

  return (
    <div class="mx-auto w-full max-w-3xl shrink-0 px-3 pb-3">
      <div class="relative rounded-2xl border border-muted/60 bg-surface shadow-xs outline-accent has-[textarea:focus]:border-accent has-[textarea:focus]:outline-1">
        {isMenuOpen && <SuggestionList {...menu} />}
        <div class="flex max-h-28 flex-wrap gap-1 overflow-y-auto px-2 pt-2 empty:hidden">
          <Chips />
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
        />
        <div class="flex flex-wrap items-center gap-0.5 p-1.5 pt-0">
          <Tools />
          <div class="ms-auto flex gap-1.5">
            {liveTurns.value.length > 0 && (
              <IconButton variant="danger" icon={Square} label={text.stop()} onClick={stop} />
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
