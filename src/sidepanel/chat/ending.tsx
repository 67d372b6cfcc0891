import { CircleCheck, CircleHelp, CircleX } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Run } from '../../core/runs/run';
import { withDots } from '../ui/format';
import { Notice } from '../ui/notice';
import { text } from './text';

const LOOKS = {
  confirmed: { Icon: CircleCheck, colour: 'text-success', box: 'px-3' },
  unconfirmed: { Icon: CircleHelp, colour: 'text-warning', box: 'rounded-lg border border-warning px-3 py-2' },
  failed: { Icon: CircleX, colour: 'text-danger', box: 'rounded-lg border border-danger bg-raised px-3 py-2' },
};

function Verdict({ outcome, reason }: { outcome: keyof typeof LOOKS; reason?: string }): JSX.Element {
  const { Icon, colour, box } = LOOKS[outcome];
  return (
    <div data-verdict class={`flex gap-2 ${box}`}>
      <Icon aria-hidden="true" class={`mt-0.5 ${colour}`} />
      <div class="min-w-0 grow">
        <p class={`font-medium ${colour}`}>{text[outcome]()}</p>
        {reason && (
          <p
            role={outcome === 'failed' ? 'alert' : undefined}
            class={outcome === 'confirmed' ? 'text-xs text-muted' : 'whitespace-pre-line'}
          >
            {withDots(reason)}
          </p>
        )}
      </div>
    </div>
  );
}

/** How a turn ended. A plain reply has nothing to prove, and a turn stored by an earlier release has no outcome. */
export function Ending({ run }: { run: Run }): JSX.Element | null {
  if (run.state === 'failed') return <Verdict outcome="failed" reason={run.failure?.message} />;
  if (run.failure) return <Notice>{withDots(run.failure.message)}</Notice>;
  if (run.state === 'stopped') return <p class="text-muted">{text.stopped()}</p>;
  if (run.outcome === 'unconfirmed') return <Verdict outcome="unconfirmed" reason={run.doubt ?? text.checkIt()} />;
  if (run.evidence) return <Verdict outcome="confirmed" reason={run.evidence} />;
  return run.steps.length + run.replies.length === 0 ? <p class="text-muted">{text.done()}</p> : null;
}
