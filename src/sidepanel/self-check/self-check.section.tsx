import { Check, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TaskResult } from '../../core/endpoints/self-check';
import { modelNameOf } from '../../core/settings/providers';
import { settings } from '../state';
import { Button, Notice, Progress, Section, Select } from '../ui';
import { CopyButton } from '../ui/copy-button';
import { countRight, reportOf, secondsOf, usualMs } from './report';
import { text } from './text';
import { type SelfCheckControls, useSelfCheck } from './use-self-check';

export const order = 16;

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
        {problem && !isRight && <p class="text-xs text-muted">{problem}</p>}
      </div>
      <span class="shrink-0 text-xs text-muted tabular-nums">{text.seconds({ seconds: secondsOf(ms) })}</span>
    </li>
  );
}

function Score({ results, total, checked }: SelfCheckControls): JSX.Element | null {
  if (!checked) return null;
  const [right, seconds] = [countRight(results), secondsOf(usualMs(results))];
  const report = reportOf(results, { provider: checked, total, version: chrome.runtime.getManifest().version });
  return (
    <>
      <Notice tone={right === total ? 'success' : 'info'}>
        {text.score({ model: modelNameOf(checked), right, total: results.length, seconds })}
      </Notice>
      <div class="flex items-start gap-2">
        <details class="min-w-0 grow">
          <summary class="cursor-pointer py-1">{text.report()}</summary>
          <pre lang="en" tabIndex={0} class="max-h-60 overflow-auto rounded-lg bg-raised p-2 text-xs">
            {report}
          </pre>
        </details>
        <CopyButton label={text.copyReport()} value={report} />
      </div>
    </>
  );
}

function Consent({ consent, start, cancel }: SelfCheckControls): JSX.Element | null {
  if (!consent) return null;
  return (
    <Notice tone="warning">
      <p>{consent.text}</p>
      <div class="mt-2 flex flex-wrap gap-2">
        {consent.choices.map(({ id, label }) => (
          <Button key={id} small onClick={() => (id === 'allow' || id === 'always' ? start(id) : cancel())}>
            {label}
          </Button>
        ))}
      </div>
    </Notice>
  );
}

export default function SelfCheck(): JSX.Element {
  const options = settings.value.providers.map((config, at) => ({ value: String(at), label: modelNameOf(config) }));
  const [chosen, choose] = useState('0');
  const provider = Number(chosen) < options.length ? chosen : '0';
  const check = useSelfCheck(Number(provider));
  const { isRunning, total, results, problem } = check;
  return (
    <Section title={text.title()} description={text.description()}>
      {options.length > 1 && (
        <Select label={text.model()} value={provider} options={options} disabled={isRunning} onChange={choose} />
      )}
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
      {!isRunning && results.length > 0 && <Score {...check} />}
      <Consent {...check} />
      {problem && <Notice tone="error">{problem}</Notice>}
      <Button class="self-start" onClick={() => (isRunning ? check.cancel() : check.start())}>
        {isRunning ? text.cancel() : text.start()}
      </Button>
    </Section>
  );
}
