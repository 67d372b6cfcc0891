import type { JSX } from 'preact';
import type { Routine, RoutineStep } from '../../core/routine';
import { Field, Toggle } from '../ui';
import { edit } from './commands';
import { stepText as text } from './text';

type Path = (string | number)[];

const LABELS: Record<string, () => string> = {
  url: text.url,
  value: text.value,
  key: text.key,
  ms: text.ms,
  timeoutMs: text.ms,
  target: text.target,
  text: text.text,
  question: text.question,
  title: text.groupTitle,
};

/** The words and numbers of an input that a person can sensibly change. What was recorded is not among them. */
function editableIn(value: unknown, path: Path = []): { path: Path; value: string | number }[] {
  const key = String(path.at(-1));
  if (typeof value === 'string' || typeof value === 'number')
    return Object.hasOwn(LABELS, key) ? [{ path, value }] : [];
  if (typeof value !== 'object' || value === null || key === 'recorded') return [];
  return Object.entries(value).flatMap(([inner, item]) => editableIn(item, [...path, inner]));
}

function withValue<Holder extends object>(holder: Holder, path: Path, value: unknown): Holder {
  const copy = structuredClone(holder);
  const parent = path
    .slice(0, -1)
    .reduce((outer, key) => (outer[key] ??= {}) as typeof outer, copy as Record<string, unknown>);
  parent[path.at(-1)!] = value;
  return copy;
}

export function StepEditor({ routine, step }: { routine: Routine; step: RoutineStep }): JSX.Element {
  const { asks = [] } = step;
  const set = (path: Path, value: unknown): unknown =>
    edit(routine, ({ steps }) => ({
      steps: steps.map((other) => (other.id === step.id ? withValue(other, path, value) : other)),
    }));
  const allow = (isAllowed: boolean): unknown =>
    edit(routine, ({ approvals }) => ({
      approvals: [...approvals.filter((key) => !asks.includes(key)), ...(isAllowed ? asks : [])],
    }));
  const check = (label: string, path: Path, value = '', hint?: string): JSX.Element => (
    <Field label={label} hint={hint} value={value} onCommit={(typed) => set(path, typed.trim() || undefined)} />
  );
  return (
    <div class="mt-1 mb-2 flex flex-col gap-2.5 rounded-lg bg-raised p-2.5">
      {asks.length > 0 && (
        <Toggle
          label={text.unattended()}
          hint={text.unattendedHint()}
          checked={asks.every((key) => routine.approvals.includes(key))}
          onChange={allow}
        />
      )}
      {editableIn(step.input).map(({ path, value }) => (
        <Field
          key={path.join()}
          label={LABELS[path.at(-1)!]!()}
          hint={path.at(-1) === 'value' && text.valueHint({ example: '{{name}}' })}
          type={typeof value === 'number' ? 'number' : 'text'}
          rows={String(value).includes('\n') ? 3 : undefined}
          value={value}
          onCommit={(typed) => set(['input', ...path], typeof value === 'number' ? Number(typed) : typed)}
        />
      ))}
      {check(text.page(), ['page'], step.page, text.patternHint())}
      {check(text.expectUrl(), ['expect', 'url'], step.expect?.url)}
      {check(text.expectText(), ['expect', 'text'], step.expect?.text)}
    </div>
  );
}
