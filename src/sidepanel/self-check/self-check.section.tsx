import { Check, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { TaskResult } from '../../core/endpoints/self-check';
import { Button, Notice, Progress, Section } from '../ui';
import { text } from './text';
import { type SelfCheckControls, useSelfCheck } from './use-self-check';

export const order = 16;

const secondsOf = (ms: number): string => (ms / 1000).toFixed(1);

function Row({ request, isRight, ms, problem }: TaskResult): JSX.Element {
  const Icon = isRight ? Check : X;
  return (
    <li class="flex gap-2">
      <Icon
        role="img"
        aria-label={isRight ? text.right() : text.wrong()}
        class={`mt-0.5 ${isRight ? 'text-success' : 'text-danger'}`}
      />
      <div class="min-w-0 grow">
        <span lang="en">{request}</span>
        {problem && <p class="text-xs text-muted">{problem}</p>}
      </div>
      <span class="shrink-0 text-xs text-muted tabular-nums">{text.seconds({ seconds: secondsOf(ms) })}</span>
    </li>
  );
}

function Score({ results }: { results: TaskResult[] }): JSX.Element {
  const right = results.filter(({ isRight }) => isRight).length;
  const model = [...new Set(results.flatMap((result) => result.model ?? []))].join(', ') || text.noAnswer();
  const seconds = secondsOf(results.reduce((sum, { ms }) => sum + ms, 0) / results.length);
  return (
    <Notice tone={right === results.length ? 'success' : 'info'}>
      {text.score({ model, right, total: results.length, seconds })}
    </Notice>
  );
}

function Consent({ consent, start, cancel }: SelfCheckControls): JSX.Element {
  return (
    <Notice tone="warning">
      <p>{consent!.text}</p>
      <div class="mt-2 flex flex-wrap gap-2">
        {consent!.choices.map(({ id, label }) => (
          <Button key={id} small onClick={() => (id === 'allow' || id === 'always' ? start(id) : cancel())}>
            {label}
          </Button>
        ))}
      </div>
    </Notice>
  );
}

export default function SelfCheck(): JSX.Element {
  const check = useSelfCheck();
  const { isRunning, total, results, consent, problem } = check;
  return (
    <Section title={text.title()} description={text.description()}>
      {results.length > 0 && (
        <ul class="flex flex-col gap-1.5">
          {results.map((result) => (
            <Row key={result.request} {...result} />
          ))}
        </ul>
      )}
      {isRunning && results.length < total && (
        <Progress label={text.progress({ number: results.length + 1, total })} value={results.length / total} />
      )}
      {total > 0 && results.length === total && <Score results={results} />}
      {consent && <Consent {...check} />}
      {problem && <Notice tone="error">{problem}</Notice>}
      <Button class="self-start" onClick={() => (isRunning ? check.cancel() : check.start())}>
        {isRunning ? text.cancel() : text.start()}
      </Button>
    </Section>
  );
}
