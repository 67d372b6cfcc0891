import type { JSX } from 'preact';
import { mapSteps, type Routine, type RoutineStep } from '../../core/routines/routine';
import { Field, Select, Toggle } from '../ui';
import { edit } from './commands';
import { STRUCTURE_FIELDS } from './structure-fields';
import { stepText as text, structureText } from './text';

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
function editableIn(value: unknown, path: Path = []): { path: Path; label: string; value: string | number }[] {
  const key = String(path.at(-1));
  if (typeof value === 'string' || typeof value === 'number')
    return Object.hasOwn(LABELS, key) && LABELS[key] ? [{ path, label: LABELS[key](), value }] : [];
  if (typeof value !== 'object' || value === null || key === 'recorded') return [];
  return Object.entries(value).flatMap(([inner, item]) => editableIn(item, [...path, inner]));
}

function withValue<Holder extends object>(holder: Holder, path: Path, value: unknown): Holder {
  const copy = structuredClone(holder);
  const parent = path
    .slice(0, -1)
    .reduce((outer, key) => (outer[key] ??= {}) as typeof outer, copy as Record<string, unknown>);
  parent[String(path.at(-1))] = value;
  return copy;
}

export function StepEditor(props: { routine: Routine; step: RoutineStep; isInLoop: boolean }): JSX.Element {
  const { routine, step, isInLoop } = props;
  const OwnFields = STRUCTURE_FIELDS[step.action];
  const { asks = [] } = step;
  const change = (changed: (current: RoutineStep) => RoutineStep): unknown =>
    edit(routine, ({ steps }) => ({
      steps: mapSteps(steps, (other) => (other.id === step.id ? changed(other) : other)),
    }));
  const set = (path: Path, value: unknown): unknown => change((current) => withValue(current, path, value));
  const changeInput = (fields: RoutineStep['input']): unknown =>
    change((current) => ({ ...current, input: { ...current.input, ...fields } }));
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
      {OwnFields && <OwnFields routine={routine} input={step.input} isInLoop={isInLoop} change={changeInput} />}
      {editableIn(OwnFields ? {} : step.input).map(({ path, label, value }) => (
        <Field
          key={path.join()}
          label={label}
          hint={path.at(-1) === 'value' && text.valueHint({ example: '{{name}}' })}
          type={typeof value === 'number' ? 'number' : 'text'}
          rows={String(value).includes('\n') ? 3 : undefined}
          value={value}
          onCommit={(typed) => set(['input', ...path], typeof value === 'number' ? Number(typed) : typed)}
        />
      ))}
      {!OwnFields && (
        <>
          {check(text.page(), ['page'], step.page, text.patternHint())}
          {check(text.expectUrl(), ['expect', 'url'], step.expect?.url)}
          {check(text.expectText(), ['expect', 'text'], step.expect?.text)}
        </>
      )}
      <Select
        label={step.action === 'forEach' ? structureText.onRowError() : structureText.onError()}
        value={step.onError ?? 'stop'}
        options={[
          { value: 'stop', label: structureText.stop() },
          { value: 'continue', label: structureText.goOn() },
        ]}
        onChange={(chosen) => set(['onError'], chosen === 'stop' ? undefined : chosen)}
      />
    </div>
  );
}
