import { randomUUID } from 'node:crypto';
import { parseArgs } from 'node:util';
import { abortable } from '../../lib/async';
import { type Failure, UserError } from '../../core/app/errors';
import { runInBrowser, type RunReport } from '../../core/endpoints/browser-methods';
import { outcomeText } from '../../core/runs/run';
import { connect } from '../connect';
import { Member } from '../hub/member';
import { hubAddress } from '../hub/protocol';
import { userProfile } from '../places';
import type { ToolStep } from '../tools/steps';
import { BROWSER_FLAGS, browserChoice, usage } from './options';
import { asCsv, asLines, describeRun, outcomeLine, tablesOf, unescaped } from './report';
import { askOnTerminal } from './terminal';

const FLAGS = {
  ...BROWSER_FLAGS,
  routine: { type: 'string' },
  json: { type: 'boolean' },
  csv: { type: 'boolean' },
  yes: { type: 'boolean', short: 'y', default: false },
} as const;

const NO_TABLE: Failure = {
  message: 'The run gave no table to print as CSV. Try "extract the table" or "/results NAME".',
  code: 'not-found',
};

function parameter(word: string): [string, string] {
  const at = word.indexOf('=');
  if (at < 1) throw usage(`"${word}" is not a parameter. With --routine, give KEY=VALUE pairs and no prompt.`);
  return [word.slice(0, at), word.slice(at + 1)];
}

function requestOf(routine: string | undefined, words: string[]): { prompt: string; steps?: ToolStep[] } {
  if (routine) {
    const values = Object.fromEntries(words.map(parameter));
    return { prompt: `/run ${routine}`, steps: [{ action: 'runRoutine', input: { name: routine, values } }] };
  }
  const prompt = words.join(' ').trim();
  if (!prompt) throw usage('Say what to do, as in: deckhand run "list tabs". See "deckhand run --help".');
  return { prompt };
}

function asJson({ run, data, tabs }: RunReport, error: Failure | undefined): object {
  return {
    ok: !error,
    state: run.state,
    outcome: error ? 'failed' : run.outcome,
    evidence: error ? undefined : run.evidence,
    doubt: run.doubt,
    text: unescaped(outcomeText(run)),
    steps: run.steps.map(({ id, action, label, state, outcome, unverified }) => ({
      action,
      label,
      state,
      outcome,
      unverified,
      data: data[id],
    })),
    replies: run.replies.map(({ text, card }) => ({ text, card })),
    tabs: tabs.map(({ url, title, group }) => ({ url, title, group })),
    error,
  };
}

/** The panel can leave a tab on an error page for the user to see; a script has to be told. */
function failureOf({ run, data }: RunReport): Failure | undefined {
  if (run.state !== 'done') return run.failure ?? { message: 'The run was stopped.', code: 'stopped' };
  const unloaded = Object.values(data).find((item) => (item as { loadError?: string } | null)?.loadError);
  return unloaded ? { message: (unloaded as { loadError: string }).loadError, code: 'load-failed' } : undefined;
}

/** Prints the result, and resolves with the run's failure, if it had one. */
export async function runCommand(args: string[]): Promise<Failure | undefined> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  if (values.json && values.csv) throw usage('Choose either --json or --csv.');
  const request = requestOf(values.routine, positionals);
  const { attach, ...choice } = browserChoice(values, userProfile());
  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => interrupt.abort(new UserError('Interrupted.', 'interrupt')));

  const connecting = connect({
    ...choice,
    ask: askOnTerminal,
    attach: attach ? () => new Member(hubAddress()) : undefined,
  });
  const connection = await abortable(connecting, interrupt.signal);
  try {
    const client = { id: randomUUID(), name: 'deckhand run' };
    const report = await connection.peer.call(
      runInBrowser,
      { ...request, client, approved: values.yes },
      interrupt.signal,
    );
    const tables = tablesOf(report.run);
    const failure = failureOf(report) ?? (values.csv && tables.length === 0 ? NO_TABLE : undefined);
    const plain = values.csv ? tables.map(asCsv) : [describeRun(report.run), ...tables.map(asLines)];
    const output = values.json ? JSON.stringify(asJson(report, failure), null, 2) : plain.join('\n\n');
    if (output) console.log(output);
    // On standard error, so that what a script reads from standard output stays as it was.
    const verdict = values.json || failure ? '' : outcomeLine(report.run);
    if (verdict) console.error(verdict);
    return failure;
  } finally {
    await connection.leave();
  }
}
