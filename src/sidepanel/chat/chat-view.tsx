import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Run } from '../../core/runs/run';
import { Composer } from '../composer/composer';
import { chatId, hasEarlierTurns, showEarlierTurns, turns } from '../state/chat';
import { sentCount } from '../state/send';
import { MoreButton } from '../ui/more-button';
import { Boundary } from '../ui/slot';
import { Toasts } from '../ui/toast';
import { EmptyChat } from './empty-chat';
import { Request } from './request';
import { text } from './text';
import { Turn } from './turn';

/** Drawn again only when its own run changes. */
function Exchange({ run }: { run: Run }): JSX.Element {
  return useMemo(
    () => (
      <Boundary>
        <Request run={run} />
        <Turn run={run} />
      </Boundary>
    ),
    [run],
  );
}

function Transcript(): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo({ top: 0 }), [sentCount.value]);
  const runs = turns.value;
  // A reversed column scrolls from its end: it follows new text, yet stays put once the user has scrolled up.
  return (
    <div ref={scroller} class="relative flex min-h-0 grow flex-col-reverse overflow-y-auto">
      <div role="log" aria-label={text.conversation()} class="mx-auto mb-auto flex w-full max-w-3xl flex-col gap-3 p-3">
        <h2 class="sr-only">{text.conversation()}</h2>
        {runs && hasEarlierTurns.value && (
          <MoreButton key={`before-${runs[0]?.id}`} label={text.earlier()} onMore={showEarlierTurns} />
        )}
        {runs?.map((run) => (
          <Exchange key={run.id} run={run} />
        ))}
      </div>
    </div>
  );
}

export function ChatView(): JSX.Element {
  return (
    <>
      {turns.value?.length === 0 ? <EmptyChat /> : <Transcript key={chatId.value} />}
      <Toasts />
      <Composer />
    </>
  );
}
