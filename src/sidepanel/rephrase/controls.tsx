import { TriangleAlert, Undo2, WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { currentLanguage } from '../../lib/text';
import type { Run } from '../../core/runs/run';
import { ModelDetails } from '../chat/model-details';
import { QuestionCard } from '../chat/question';
import { draft } from '../state/draft';
import { Button, IconButton } from '../ui/button';
import { withDots } from '../ui/format';
import { Spinner } from '../ui/progress';
import { cancelRewrite, pending, rephraseAndRun, rephraseDraft, type Shown, shownRewrite, undoRewrite } from './state';
import { text } from './text';

export function RephraseButton(): JSX.Element {
  const isIdle = draft.value.trim() !== '' && !pending.value;
  return <IconButton icon={WandSparkles} label={text.rephrase()} disabled={!isIdle} onClick={rephraseDraft} />;
}

export function RephraseAndRunButton({ run }: { run: Run }): JSX.Element {
  return <IconButton small icon={WandSparkles} label={text.rephraseAndRun()} onClick={() => rephraseAndRun(run)} />;
}

function Verdict({ shown }: { shown: Shown }): JSX.Element {
  const { lost, wasHeldBack } = shown;
  const isUnchanged = shown.text === shown.original;
  if (lost.length === 0) return <p role="status">{isUnchanged ? text.unchanged() : text.rephrased()}</p>;
  const details = new Intl.ListFormat(currentLanguage()).format(lost.map((detail) => `“${withDots(detail)}”`));
  return (
    <p role="alert" class="flex gap-1.5 text-warning">
      <TriangleAlert aria-hidden="true" />
      <span class="min-w-0">{(wasHeldBack ? text.lost : text.differs)({ details })}</span>
    </p>
  );
}

/** Sits above the message box while a rewrite is on its way or in the box. */
export function RephraseStatus(): JSX.Element | null {
  const asking = pending.value?.asking;
  if (asking) return <QuestionCard question={asking.question} onChoose={asking.answer} />;
  if (pending.value) {
    return (
      <div class="flex items-center gap-2 ps-1 text-xs text-muted">
        <Spinner />
        <p role="status" class="grow">
          {text.working()}
        </p>
        <Button small onClick={cancelRewrite}>
          {text.cancel()}
        </Button>
      </div>
    );
  }
  const shown = shownRewrite.value;
  if (!shown) return null;
  return (
    <div class="flex items-start gap-2 ps-1 text-xs">
      <div class="max-h-32 min-w-0 grow overflow-y-auto">
        <Verdict shown={shown} />
        {shown.modelCall && <ModelDetails calls={[shown.modelCall]} />}
      </div>
      <Button small icon={Undo2} onClick={undoRewrite}>
        {text.undo()}
      </Button>
    </div>
  );
}
