import { UserError } from '../../core/app/errors';
import type { Arguments, Parameter, Routine } from '../../core/routines/routine';
import { catalogue } from '../../lib/text';
import { squash } from '../../lib/words';

const text = catalogue('routineParameters', {
  unknown: '“{routine}” has no parameter called “{name}”. It has: {names}.',
  takesNone: '“{routine}” takes no parameters, so “{name}” cannot be set. Add one in Routines.',
  missing: '“{routine}” needs a value for {name}. Add {name}=… after its name.',
});

export const PLACEHOLDER = /\{\{([\p{L}\p{M}\d_]+)\}\}/gu;
/** A value never becomes code or a selector, nor changes what was recorded. */
const NEVER_FILLED = new Set(['recorded', 'selector', 'code']);

/** "Full name", `full_name` and `fullName` are one parameter. */
export function parameterNamed(name: string, parameters: Parameter[]): Parameter | undefined {
  return (
    parameters.find((parameter) => parameter.name === name) ??
    parameters.find((parameter) => squash(parameter.name) === squash(name))
  );
}

export function defaultsOf(parameters: Parameter[]): Map<string, string> {
  return new Map(parameters.flatMap(({ name, default: value }) => (value === undefined ? [] : [[name, value]])));
}

/** A value for every parameter: the given one, or else its default. */
export function resolveValues({ name: routine, parameters }: Routine, given: Arguments): Map<string, string> {
  const values = defaultsOf(parameters);
  for (const [name, value] of Object.entries(given)) {
    const parameter = parameterNamed(name, parameters);
    if (!parameter) {
      const names = parameters.map((known) => known.name).join(', ');
      throw new UserError((names ? text.unknown : text.takesNone)({ routine, name, names }), 'bad-parameter');
    }
    values.set(parameter.name, value);
  }
  const missing = parameters.find(({ name }) => !values.has(name));
  if (missing) throw new UserError(text.missing({ routine, name: missing.name }), 'bad-parameter');
  return values;
}

function fillText(template: string, values: Map<string, string>, isAddress: boolean): string {
  return template.replace(PLACEHOLDER, (placeholder, name: string) => {
    const value = values.get(name);
    if (value === undefined) return placeholder;
    return isAddress && placeholder !== template ? encodeURIComponent(value.toWellFormed()) : value;
  });
}

/** Puts values in the place of `{{name}}`. Within an address they are encoded, so that they stay one part of it. */
export function fillIn<Value>(value: Value, values: Map<string, string>, key = ''): Value {
  if (NEVER_FILLED.has(key)) return value;
  if (typeof value === 'string') return fillText(value, values, key === 'url') as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => fillIn(item, values, key)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([field, item]) => [field, fillIn(item, values, field)]),
  ) as Value;
}

/** The names that `fillIn` would put values for. */
export function placeholdersIn(value: unknown, key = ''): string[] {
  if (NEVER_FILLED.has(key)) return [];
  if (typeof value === 'string') return Array.from(value.matchAll(PLACEHOLDER), ([, name = '']) => name);
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([field, item]) => placeholdersIn(item, field));
}
