import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { MAX_PARAMETERS, type Parameter, parameterSchema, type Routine } from '../../core/routines/routine';
import { Button, Field, IconButton, Section, toast } from '../ui';
import { edit } from './commands';
import { text } from './text';

/** Replaces a parameter's placeholder wherever the steps and the sentences use it. */
function replacing({ steps, wordings }: Routine, name: string, replacement: string): Partial<Routine> {
  const replace = (_: string, item: unknown): unknown =>
    typeof item === 'string' ? item.replaceAll(`{{${name}}}`, () => replacement) : item;
  return JSON.parse(JSON.stringify({ steps, wordings }), replace) as Partial<Routine>;
}

function changed({ parameters }: Routine, name: string, change: Partial<Parameter>): Parameter[] {
  return parameters.map((parameter) => (parameter.name === name ? { ...parameter, ...change } : parameter));
}

function ParameterRow({ routine, parameter }: { routine: Routine; parameter: Parameter }): JSX.Element {
  const { name, default: usual } = parameter;
  function rename(typed: string): unknown {
    const next = typed.trim().replace(/[\s-]+/g, '_');
    if (!parameterSchema.safeParse({ name: next }).success) return toast(text.badParameterName(), { error: true });
    return edit(routine, (current) => ({
      parameters: changed(current, name, { name: next }),
      ...replacing(current, name, `{{${next}}}`),
    }));
  }
  const setDefault = (value: string): unknown =>
    edit(routine, (current) => ({ parameters: changed(current, name, { default: value || undefined }) }));
  // Its default stays behind in the steps, as a fixed value.
  const remove = (): unknown =>
    edit(routine, (current) => ({
      parameters: current.parameters.filter((other) => other.name !== name),
      ...replacing(current, name, usual ?? ''),
    }));
  return (
    <li class="grid grid-cols-[2fr_3fr_auto] items-start gap-1.5">
      <Field label={text.parameterName()} hideLabel value={name} maxLength={40} onCommit={rename} />
      <Field
        label={text.parameterDefault({ name })}
        hideLabel
        placeholder={text.required()}
        rows={usual?.includes('\n') ? 2 : undefined}
        value={usual ?? ''}
        onCommit={setDefault}
      />
      <IconButton icon={X} label={text.removeParameter({ name })} onClick={remove} />
    </li>
  );
}

function withNewParameter({ parameters }: Routine): Partial<Routine> {
  let count = parameters.length + 1;
  while (parameters.some(({ name }) => name === `value_${count}`)) count++;
  return { parameters: [...parameters, { name: `value_${count}`, default: '' }] };
}

export function Parameters({ routine }: { routine: Routine }): JSX.Element {
  return (
    <Section title={text.parameters()} description={text.parametersHint()}>
      <ul class="flex flex-col gap-2 empty:hidden">
        {routine.parameters.map((parameter, index) => (
          <ParameterRow key={index} routine={routine} parameter={parameter} />
        ))}
      </ul>
      <Button
        small
        class="self-start"
        icon={Plus}
        disabled={routine.parameters.length >= MAX_PARAMETERS}
        onClick={() => edit(routine, withNewParameter)}
      >
        {text.addParameter()}
      </Button>
    </Section>
  );
}
