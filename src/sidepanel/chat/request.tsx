import type { JSX } from 'preact';
import type { Run } from '../../core/runs/run';
import { AttachmentChips } from '../composer/attachment-chips';
import { RephraseAndRunButton } from '../rephrase/controls';
import { dateAndTimeOf, withDots } from '../ui/format';
import { text } from './text';

/** The user's side of a turn. */
export function Request({ run }: { run: Run }): JSX.Element {
  return (
    <div class="mt-1 flex flex-col items-end gap-1">
      <div class="flex max-w-full items-end gap-1">
        {run.tier !== 'given' && <RephraseAndRunButton run={run} />}
        <p dir="auto" class="min-w-0 rounded-2xl rounded-ee-md bg-raised px-3 py-2 whitespace-pre-wrap">
          {withDots(run.prompt)}
        </p>
      </div>
      {run.source === 'schedule' && (
        <time dateTime={new Date(run.createdAt).toISOString()} class="text-xs text-muted">
          {dateAndTimeOf(run.createdAt)}
        </time>
      )}
      {run.original && (
        <p class="max-w-[90%] text-end text-xs text-muted">
          {text.rephrasedFrom({ original: withDots(run.original) })}
        </p>
      )}
      <div class="flex max-w-full flex-wrap justify-end gap-1 empty:hidden">
        <AttachmentChips attached={run.attachments ?? {}} />
      </div>
    </div>
  );
}
