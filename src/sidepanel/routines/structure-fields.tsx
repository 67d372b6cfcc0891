import type { JSX } from 'preact';
import type { ActionName } from '../../core/actions/action';
import { type Condition, ELEMENT_STATES, VALUE_TESTS } from '../../core/routines/condition';
import { conditionText } from '../../wording/conditions';
import type { Target } from '../../core/pages/element';
import { targetName } from '../../wording/elements';
import type { RowQuery } from '../../core/routines/loop';
import type { Arguments, Routine, RoutineStep } from '../../core/routines/routine';
import type { Value } from '../../core/pages/site-goal';
import { routineNames, routines } from '../../store/routines';
import { Field, Select, Toggle, useLiveQuery } from '../ui';
import { stepText, structureText as text } from './text';

export interface FieldsProps {
  routine: Routine;
  input: RoutineStep['input'];
  isInLoop: boolean;
  /** Replaces some of the input's fields. */
  change(fields: RoutineStep['input']): unknown;
}

const wordsOf = (target: Target = ''): string =>
  typeof target === 'string' ? target : targetName(target).replaceAll('"', '');

type Kind = 'page' | 'row' | 'element' | 'value';

function conditionOn(kind: Kind, subject: string): Condition {
  if (kind === 'element') return { on: 'element', target: subject, state: 'shown' };
  if (kind === 'value') return { on: 'value', target: subject, test: 'is', to: '' };
  return { on: 'text', text: subject, in: kind === 'row' ? 'row' : undefined };
}

function ConditionFields(props: {
  condition: Condition;
  kinds: Kind[];
  onChange(next: Condition): unknown;
}): JSX.Element {
  const { condition, kinds, onChange } = props;
  const { on, not } = condition;
  const set = (fields: object): unknown => onChange({ ...condition, ...fields });
  const subject =
    on === 'text'
      ? condition.text
      : on === 'value'
        ? (condition.value ?? wordsOf(condition.target))
        : wordsOf(condition.target);
  function setSubject(typed: string): unknown {
    if (on === 'text') return set({ text: typed });
    return set(
      on === 'value' && typed.includes('{{')
        ? { value: typed, target: undefined }
        : { target: typed, value: undefined },
    );
  }
  const tests = on === 'text' ? (['shows'] as const) : on === 'element' ? ELEMENT_STATES : VALUE_TESTS;
  const options = tests.flatMap((test) =>
    ([test, `${test}Not`] as const).map((value) => ({
      value,
      label: conditionText[value]({ subject: '', to: '' }).trim(),
    })),
  );
  const test = on === 'text' ? 'shows' : on === 'element' ? condition.state : condition.test;
  const setTest = (chosen: string): unknown =>
    set({
      [on === 'element' ? 'state' : 'test']: on === 'text' ? undefined : chosen.replace(/Not$/, ''),
      not: chosen.endsWith('Not') || undefined,
    });
  const testField = (
    <Select
      label={text.test()}
      hideLabel
      value={`${test ?? 'shown'}${not ? 'Not' : ''}`}
      options={options}
      onChange={setTest}
    />
  );
  return (
    <>
      {kinds.length > 1 && (
        <Select
          label={text.condition()}
          value={on === 'text' ? (condition.in ?? 'page') : on}
          options={kinds.map((value) => ({ value, label: text[`${value}Kind`]() }))}
          onChange={(kind) => onChange(conditionOn(kind, subject || text.label()))}
        />
      )}
      {on === 'text' && testField}
      <Field
        label={on === 'text' ? stepText.text() : on === 'element' ? stepText.target() : text.source()}
        hint={on === 'value' && kinds.length > 1 && text.sourceHint({ example: '{{name}}' })}
        value={subject}
        onCommit={setSubject}
      />
      {on !== 'text' && testField}
      {on === 'value' && test !== 'empty' && (
        <Field label={stepText.value()} value={condition.to ?? ''} onCommit={(to) => set({ to })} />
      )}
    </>
  );
}

function IfFields({ input, isInLoop, change }: FieldsProps): JSX.Element {
  const kinds: Kind[] = ['page', ...(isInLoop ? (['row'] as const) : []), 'element', 'value'];
  return (
    <ConditionFields
      condition={input.condition as Condition}
      kinds={kinds}
      onChange={(condition) => change({ condition })}
    />
  );
}

function LoopFields({ input, change }: FieldsProps): JSX.Element {
  const { where, thisPageOnly = false, as = 'row' } = input as Partial<RowQuery>;
  const field = (key: string, label: string, hint?: string): JSX.Element => (
    <Field
      label={label}
      hint={hint}
      value={(input[key] as string) ?? ''}
      onCommit={(typed) => change({ [key]: typed.trim() || undefined })}
    />
  );
  return (
    <>
      {field('url', stepText.url(), text.listHint())}
      {field('noun', text.noun())}
      {Boolean(input.place) && field('place', text.place())}
      {field('which', text.which(), text.whichHint())}
      {field('except', text.except())}
      <Toggle
        label={text.where()}
        checked={where !== undefined}
        onChange={(isOn) => change({ where: isOn ? conditionOn('value', text.label()) : undefined })}
      />
      {where && <ConditionFields condition={where} kinds={['value']} onChange={(next) => change({ where: next })} />}
      <Toggle
        label={text.thisPageOnly()}
        checked={thisPageOnly}
        onChange={(isOn) => change({ thisPageOnly: isOn || undefined })}
      />
      <p class="text-xs text-muted">{text.rowVariables({ title: `{{${as}}}`, number: `{{${as}_number}}` })}</p>
    </>
  );
}

function ReadFields({ input, change }: FieldsProps): JSX.Element {
  const name = String(input.as);
  return (
    <>
      <Field label={text.source()} value={wordsOf(input.target as Target)} onCommit={(target) => change({ target })} />
      <Field
        label={text.variable()}
        hint={text.variableHint({ example: `{{${name}}}` })}
        value={name}
        maxLength={40}
        onCommit={(typed) => change({ as: typed.trim().replace(/[\s-]+/g, '_') })}
      />
    </>
  );
}

function ChangeFields({ input, change }: FieldsProps): JSX.Element {
  const { verb = '', values = [] } = input as { verb?: string; values?: Value[] };
  const set = (index: number, fields: Partial<Value>): unknown =>
    change({ values: values.map((value, at) => (at === index ? { ...value, ...fields } : value)) });
  return (
    <>
      <Field label={text.verb()} value={verb} onCommit={(typed) => change({ verb: typed.trim() })} />
      {values.map(({ field, value }, index) => (
        <div key={index} class="grid grid-cols-2 gap-1.5">
          <Field label={text.field()} value={field} onCommit={(typed) => set(index, { field: typed })} />
          <Field
            label={stepText.value()}
            value={value}
            onCommit={(typed) => set(index, { value: typed, implied: undefined })}
          />
        </div>
      ))}
    </>
  );
}

function CallFields({ routine, input, change }: FieldsProps): JSX.Element {
  const { name, values = {} } = input as { name: string; values?: Arguments };
  const others = useLiveQuery(routineNames)?.filter(({ id }) => id !== routine.id) ?? [];
  const called = useLiveQuery(() => routines.where({ name }).first(), [name]);
  const names = [...new Set([name, ...others.map((other) => other.name)])];
  function setValue(parameter: string, typed: string): unknown {
    const { [parameter]: _, ...rest } = values;
    return change({ values: typed ? { ...rest, [parameter]: typed } : rest });
  }
  return (
    <>
      <Select
        label={text.routine()}
        value={name}
        options={names.map((value) => ({ value, label: value }))}
        onChange={(chosen) => change({ name: chosen, values: {} })}
      />
      {called?.parameters.map((parameter) => (
        <Field
          key={parameter.name}
          label={parameter.name}
          placeholder={parameter.default}
          value={values[parameter.name] ?? ''}
          onCommit={(typed) => setValue(parameter.name, typed)}
        />
      ))}
    </>
  );
}

export const STRUCTURE_FIELDS: Partial<Record<ActionName, (props: FieldsProps) => JSX.Element>> = {
  if: IfFields,
  forEach: LoopFields,
  readValue: ReadFields,
  changeRow: ChangeFields,
  runRoutine: CallFields,
};
