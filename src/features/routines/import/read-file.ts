import type { ActionRegistry } from '../../../core/actions/action';
import { messageOf, UserError } from '../../../core/app/errors';
import {
  type Draft,
  isTooDeep,
  limitText,
  MAX_NESTING,
  MAX_ROUTINE_FILE_BYTES,
  type Routine,
} from '../../../core/routines/routine';
import { checkRoutine, toRoutine } from '../check';
import { readRecorderSteps } from './devtools-recorder';
import type { CommandParser } from './fields';
import { readOwnRoutine, routinesIn } from './own-format';
import { text } from './problems';
import { readTabPilotList } from './tabpilot';

export interface ImportDependencies {
  actions: ActionRegistry;
  parseCommand: CommandParser;
}

type Json = Record<string, unknown>;

const isObject = (value: unknown): value is Json => typeof value === 'object' && value !== null;

function parseJson(content: string, fileName: string): unknown {
  if (content.length > MAX_ROUTINE_FILE_BYTES) {
    throw new UserError(text.tooLarge({ megabytes: MAX_ROUTINE_FILE_BYTES / 2 ** 20 }), 'too-long');
  }
  if (!content.trim()) throw new UserError(text.empty(), 'bad-file');
  try {
    return JSON.parse(content.trim());
  } catch (error) {
    if (content.trimStart().startsWith('<')) throw new UserError(text.isMarkup(), 'bad-file');
    if (/\.[ct]sv$/i.test(fileName)) throw new UserError(text.isTable(), 'bad-file');
    throw new UserError(text.notJson({ problem: messageOf(error) }), 'bad-file');
  }
}

function nameOf(file: unknown, fileName: string): string {
  const title = isObject(file) ? (file.title ?? file.name) : undefined;
  return (typeof title === 'string' && title.trim()) || fileName.replace(/\.\w+$/, '');
}

/** One function for each routine of the file, so that a problem can be told with the routine's name. */
function readersOf(file: unknown, { parseCommand }: ImportDependencies): [unknown, () => Draft][] {
  const own = (value: unknown): [unknown, () => Draft] => [value, () => readOwnRoutine(value, parseCommand)];
  if (isObject(file) && file.format === 'deckhand') return routinesIn(file).map(own);
  const steps = isObject(file) && !Array.isArray(file) ? (file.steps ?? file.actions) : file;
  if (!Array.isArray(steps)) throw new UserError(text.unknownFormat(), 'bad-file');
  const has = (test: (step: Json) => unknown): boolean => steps.some((step) => isObject(step) && test(step));
  if (steps === file || has((step) => isObject(step.action)))
    return [[file, () => readTabPilotList(steps, parseCommand)]];
  if (has((step) => step.type) || 'title' in (file as Json)) return [[file, () => readRecorderSteps(steps)]];
  return [own(file)];
}

/** The drafts in a file of any of the three formats. Any problem refuses the whole file. */
export function readRoutineFile(content: string, fileName: string, dependencies: ImportDependencies): Routine[] {
  const file = parseJson(content, fileName);
  if (isTooDeep(file))
    throw new UserError(text.nothingImported({ problem: limitText.tooDeep({ limit: MAX_NESTING }) }), 'bad-routine');
  const readers = readersOf(file, dependencies);
  return readers.map(([source, read]) => {
    const name = nameOf(source, fileName);
    try {
      const draft = read();
      if (draft.steps.length === 0)
        throw new UserError([text.noSteps(), ...draft.notes.slice(0, 5)].join(' '), 'bad-file');
      return checkRoutine(toRoutine(draft, name), dependencies.actions);
    } catch (error) {
      if (!(error instanceof UserError) || error.code !== 'bad-routine') throw error;
      const problem = readers.length > 1 ? text.inRoutine({ name, problem: error.message }) : error.message;
      throw new UserError(text.nothingImported({ problem }), error.code);
    }
  });
}
