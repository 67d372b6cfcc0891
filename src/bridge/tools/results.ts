import type { ErrorCode } from '../../core/app/error-codes';
import { UserError } from '../../core/app/errors';
import type { RunReport, Snapshot } from '../../core/endpoints/browser-methods';
import { describeRun, outcomeLine } from '../cli/report';
import type { ToolResult } from './arguments';
import { writeOutput } from './output-file';
import type { PageAction } from './steps';

const LONGEST_VALUE = 20_000;

/** The extension words its errors for the panel; an agent needs the next step in terms of its tools. */
const ADVICE: Partial<Record<ErrorCode, string>> = {
  'not-found': 'Take a new snapshot, and use one of its refs.',
  denied: 'The user said no: do not try it another way.',
};

export function throwIfFailed({ run }: RunReport, isTask = false): void {
  if (run.state === 'done') return;
  const { message = 'It was stopped in the browser.', code = 'stopped' } = run.failure ?? {};
  const lines = isTask ? [describeRun(run), message] : [message, ADVICE[code]];
  throw new UserError(lines.filter(Boolean).join('\n'), code);
}

export const firstData = <Data>({ run, data }: RunReport): Data | undefined =>
  run.steps[0] && (data[run.steps[0].id] as Data | undefined);

export function promisedData<Data>(report: RunReport): Data {
  const data = firstData<Data>(report);
  if (!data) throw new Error('The browser finished the step, but sent none of its data.');
  return data;
}

function valueText(value: unknown): string {
  const text = typeof value === 'string' ? value || '""' : (JSON.stringify(value) ?? 'undefined');
  if (text.length <= LONGEST_VALUE) return text;
  return `${text.slice(0, LONGEST_VALUE)}\n(Cut at ${LONGEST_VALUE} of ${text.length} characters. Return less, or give a path.)`;
}

async function saved(file: string, content: string | Buffer): Promise<ToolResult> {
  await writeOutput(file, content);
  return { text: `Saved to ${file}` };
}

/** What a finished call gives back; `file` is where it was asked to put that. */
export async function resultOf(action: PageAction, report: RunReport, file: string | undefined): Promise<ToolResult> {
  if (action === 'snapshot') {
    const { text } = promisedData<Snapshot>(report);
    return file ? saved(file, `${text}\n`) : { text };
  }
  if (action === 'screenshot') {
    const [header, base64] = promisedData<{ dataUrl: string }>(report).dataUrl.split(',') as [string, string];
    if (file) return saved(file, Buffer.from(base64, 'base64'));
    return { text: 'Took a screenshot.', image: { mimeType: header.replace(/^data:|;base64$/g, ''), base64 } };
  }
  if (action === 'evaluate') {
    const value = firstData<{ value: unknown }>(report)?.value;
    return file
      ? saved(file, typeof value === 'string' ? value : JSON.stringify(value ?? null))
      : { text: valueText(value) };
  }
  const [step] = report.run.steps;
  if (!step) throw new Error('The browser reported a run with no steps.');
  // The page's own line, which follows, says where it arrived.
  const isArrival = (action === 'open' || action === 'navigate') && !step.unverified;
  if (isArrival) return { text: '' };
  // An agent pays for each line, so a mere read-back gets none.
  const isWorthALine = step.evidence ?? report.run.outcome === 'unconfirmed';
  return { text: [step.outcome, isWorthALine && outcomeLine(report.run)].filter(Boolean).join('\n') };
}
