import { Cable } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { answerRun } from '../../core/endpoints/runs';
import { waitingAgentRuns } from '../../store/agent-questions';
import { chatId, openChat, view } from '../state';
import { Button, Dialog, IconButton, useLiveQuery } from '../ui';
import { QuestionCard } from '../chat/question';
import { LendingControls } from './lending-controls';
import { lending } from './lending-state';
import { text } from './text';

/** It floats over whatever the panel shows, and like every question takes no focus. */
function AgentQuestion(): JSX.Element | null {
  const waiting = useLiveQuery(waitingAgentRuns, []) ?? [];
  const run = waiting.find((each) => view.value !== 'chat' || each.chatId !== chatId.value);
  if (!run?.question) return null;
  const { question } = run;
  return (
    <aside
      aria-label={text.asks()}
      aria-live="polite"
      class="fixed inset-x-3 top-24 z-20 mx-auto flex max-w-md flex-col gap-1 rounded-2xl border bg-page p-2 shadow-xl"
    >
      <Button small variant="ghost" icon={Cable} class="self-start" onClick={() => run.chatId && openChat(run.chatId)}>
        {text.asks()}
      </Button>
      <QuestionCard
        key={question.id}
        question={question}
        onChoose={(choiceId) => call(answerRun, { runId: run.id, questionId: question.id, choiceId })}
      />
    </aside>
  );
}

/** Shown only while the browser is lent. */
export default function LendingButton(): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!lending.value.on && !isOpen) return null;
  return (
    <>
      <IconButton
        icon={Cable}
        label={text.lent()}
        aria-pressed={lending.value.agents > 0}
        onClick={() => setOpen(true)}
      />
      <AgentQuestion />
      {isOpen && (
        <Dialog title={text.title()} onClose={() => setOpen(false)}>
          <LendingControls />
        </Dialog>
      )}
    </>
  );
}
