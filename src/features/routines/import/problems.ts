import type { z } from 'zod';
import { UserError } from '../../../core/app/errors';
import { catalogue } from '../../../lib/text';

export const text = catalogue('routineImport', {
  empty: 'The file is empty, so nothing was imported.',
  tooLarge: 'A routine file can be at most {megabytes} MB. Nothing was imported.',
  notJson: 'The file is not valid JSON ({problem}). Nothing was imported.',
  isMarkup: 'This file is a web page or XML, and a routine is a JSON file. Nothing was imported.',
  isTable: 'This is a CSV file, not a routine. To run its rows, open a routine and choose it under “Run for each row”.',
  unknownFormat:
    'This is not a Deckhand routine, a Chrome DevTools Recorder file or a TabPilot list. Nothing was imported.',
  newerVersion: 'This file is from a newer Deckhand (format {version}). Update Deckhand, then import it again.',
  noRoutines: 'The file holds no routines. To restore chats or settings, use Import backup in Settings.',
  noSteps: 'The file holds no step that Deckhand can replay, so nothing was imported.',
  tooManySteps: 'The file has {count} steps; a routine can have {limit}. Split it, then import the parts.',
  badField: 'Field “{field}”: {problem}.',
  badStep: 'Step {number}, field “{field}”: {problem}.',
  inRoutine: 'In “{name}”: {problem}',
  nothingImported: '{problem} Nothing was imported.',
  unknownAction: 'there is no action called “{action}”',
  notInRoutines: '“{action}” cannot be part of a routine',
  notACommand: '“{command}” is not a command that Deckhand knows',
  notAnAddress: 'it must be an http or https address',
  missing: 'it is missing',
  noSelector: 'it holds no selector that Deckhand can use',
  needsTab: 'a tab is found by its address, and there is none',
  unsupported: 'Step {number} ({type}) is not supported, and was left out.',
  password: 'Step {number} held a password or a card number. It was not kept: the routine pauses for you to type it.',
  tabsUnknown: 'Step {number} (groupTabs) was left out: it names its tabs by number only, and those have changed.',
  tabsOfSite: 'Step {number} named its tabs by number. It now groups the tabs of {site}.',
  tabsOpened: 'Step {number} named its tabs by number. It now groups the tabs that the routine opens.',
});

export function stepProblem(number: number, field: string, problem: string): UserError {
  return new UserError(text.badStep({ number, field, problem }), 'bad-routine');
}

/** Parses a value, or throws an error that names the field, and the step where there is one. */
export function parseField<Value>(schema: z.ZodType<Value>, value: unknown, stepNumber?: number): Value {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (!issue) throw parsed.error;
  const { path, message, input, code } = issue;
  const problem = input === undefined && code !== 'custom' ? text.missing() : message.replace(/\.$/, '');
  const field = path.join('.') || 'step';
  if (stepNumber !== undefined) throw stepProblem(stepNumber, field, problem);
  throw new UserError(text.badField({ field, problem }), 'bad-routine');
}
