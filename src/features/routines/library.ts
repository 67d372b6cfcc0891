import { distance } from 'fastest-levenshtein';
import type { ActionRegistry } from '../../core/actions/action';
import { UserError } from '../../core/app/errors';
import {
  allSteps,
  type Draft,
  type Routine,
  type RoutineRun,
  type Routines,
  routineSchema,
} from '../../core/routines/routine';
import type { Run, StepRecord } from '../../core/runs/run';
import { catalogue, truncate } from '../../lib/text';
import { fold, wordsOf } from '../../lib/words';
import { checkCalls } from './calls';
import { checkRoutine, toRoutine } from './check';
import { checkPlaceholders, renamingIn } from './edits';
import { draftFromRuns } from './from-runs';
import { learnFrom } from './heal/learn';
import { historyIn } from './history';
import type { CommandParser } from './import/fields';
import { parseField } from './import/problems';
import { readRoutineFile } from './import/read-file';
import { repeatedForRows, withoutRecordedRow } from './loops';
import { readTag, stepsOf } from './replay';

const text = catalogue('routineLibrary', {
  noName: 'Say which routine, as in “/run NAME”. The Routines view lists them.',
  none: 'There is no routine called “{name}”: you have none yet. Do a task, then type “save as routine {name}”.',
  notFound: 'There is no routine called “{name}”. The nearest are: {names}.',
  nothingToSave: 'There are no successful steps to save. Do the task first, then save it.',
  nameTaken: 'Another routine is called “{name}”. Choose another name.',
});

const NAME_FROM_PROMPT_LENGTH = 50;

export interface RoutineName {
  id: string;
  name: string;
}

export interface RoutineStore {
  get(id: string): Promise<Routine | undefined>;
  names(): Promise<RoutineName[]>;
  add(routines: Routine[]): Promise<Routine[]>;
  change(id: string, change: (routine: Routine) => Routine | undefined): Promise<void>;
  /** Stores it, and gives its parameters their new names in all that holds values for them. */
  saveRenamed(routine: Routine, rename: (name: string) => string): Promise<void>;
  remove(id: string): Promise<unknown>;
  addToHistory(entry: RoutineRun): Promise<void>;
}

interface Dependencies {
  store: RoutineStore;
  actions: ActionRegistry;
  parseCommand: CommandParser;
  turnsOf(chatId: string): Promise<Run[]>;
  /** One turn's draft with the record that it worked on as a parameter, where it worked on one. */
  forAnyRecord?(run: Run, draft: Draft): { draft: Draft; name: string } | undefined;
}

/** By its exact name, then whatever the letter case, then whatever the punctuation, where only one fits. */
export function routineNamed(name: string, names: RoutineName[]): RoutineName | undefined {
  for (const simplify of [String, fold, (words: string) => wordsOf(words).join(' ')]) {
    const wanted = simplify(name.trim());
    const found = wanted ? names.filter((known) => simplify(known.name) === wanted) : [];
    if (found.length === 1) return found[0];
  }
  return undefined;
}

/** Makes, finds and changes routines, and keeps them in step with their runs. */
export class Library implements Routines {
  readonly stepsOf = stepsOf;
  readonly withoutRecordedRow = withoutRecordedRow;

  constructor(private readonly dependencies: Dependencies) {}

  async find(name: string): Promise<Routine> {
    const { store } = this.dependencies;
    if (!name) throw new UserError(text.noName(), 'not-found');
    const byId = await store.get(name);
    if (byId) return byId;
    const names = await store.names();
    const named = routineNamed(name, names);
    const routine = named && (await store.get(named.id));
    if (routine) return routine;
    const nearest = names
      .map((known) => ({ name: known.name, gap: distance(fold(known.name), fold(name)) }))
      .sort((a, b) => a.gap - b.gap)
      .slice(0, 3)
      .map((known) => `“${known.name}”`);
    throw new UserError(
      (names.length > 0 ? text.notFound : text.none)({ name, names: nearest.join(', ') }),
      'not-found',
    );
  }

  async saveChat(chatId: string, name?: string): Promise<Routine> {
    return this.saveRuns(await this.dependencies.turnsOf(chatId), name);
  }

  saveRuns(runs: Run[], name?: string): Promise<Routine> {
    const fromPrompt = truncate(runs[0]?.prompt.replace(/["“”=]|SECRET_\d+/g, '') ?? '', NAME_FROM_PROMPT_LENGTH);
    const draft = draftFromRuns(runs, this.dependencies.actions);
    const general = runs.length === 1 && runs[0] ? this.dependencies.forAnyRecord?.(runs[0], draft) : undefined;
    return this.saveDraft(general?.draft ?? draft, name ?? general?.name ?? fromPrompt);
  }

  async saveDraft(draft: Draft, name: string): Promise<Routine> {
    if (draft.steps.length === 0)
      throw new UserError([text.nothingToSave(), ...draft.notes].join(' '), 'nothing-to-save');
    const [routine] = await this.dependencies.store.add([toRoutine(draft, name)]);
    if (!routine) throw new Error('The routine was not stored.');
    return routine;
  }

  async import(content: string, fileName: string): Promise<Routine[]> {
    const routines = readRoutineFile(content, fileName, this.dependencies);
    for (const routine of routines) await this.checkCalls(routine, 0, routines);
    return this.dependencies.store.add(routines);
  }

  async saveEdited(edited: unknown): Promise<void> {
    const { store, actions } = this.dependencies;
    const routine = checkRoutine(parseField(routineSchema, edited), actions);
    const isTaken = (await store.names()).some(
      ({ id, name }) => id !== routine.id && fold(name) === fold(routine.name),
    );
    if (isTaken) throw new UserError(text.nameTaken({ name: routine.name }), 'name-taken');
    await this.checkCalls(routine, 0, [routine]);
    const asked = new Set(allSteps(routine.steps).flatMap((step) => step.asks ?? []));
    const checked = { ...routine, approvals: routine.approvals.filter((key) => asked.has(key)) };
    const stored = await store.get(routine.id);
    checkPlaceholders(checked, stored, actions);
    const rename = renamingIn(checked, stored);
    await (rename ? store.saveRenamed(checked, rename) : store.change(routine.id, () => checked));
  }

  async remove(routineId: string): Promise<void> {
    await this.dependencies.store.remove(routineId);
  }

  repeatForRows(routineId: string): Promise<void> {
    return this.dependencies.store.change(routineId, (routine) => ({
      ...routine,
      steps: repeatedForRows(routine.steps),
    }));
  }

  /** `unsaved` are routines as they are about to be stored. One that does not exist is missed only when it is run. */
  async checkCalls(routine: Routine, depth: number, unsaved: Routine[] = []): Promise<void> {
    const { store } = this.dependencies;
    await checkCalls(routine, depth, async (name) => {
      const id = (routineNamed(name, unsaved) ?? routineNamed(name, await store.names()))?.id ?? name;
      return unsaved.find((other) => other.id === id) ?? store.get(id);
    });
  }

  async hasAskedBefore({ tag }: StepRecord): Promise<boolean> {
    const source = readTag(tag);
    const routine = source && (await this.dependencies.store.get(source.routineId));
    return Boolean(allSteps(routine?.steps ?? []).find(({ id }) => id === source?.stepId)?.asks?.length);
  }

  async wasSavedWith(tag: string, value: string): Promise<boolean> {
    const routine = await this.dependencies.store.get(readTag(tag)?.routineId ?? '');
    const saved = JSON.stringify([routine?.parameters, routine?.steps]);
    return ['default', 'value'].some((key) => saved.includes(`"${key}":${JSON.stringify(value)}`));
  }

  /** Called once a step is verified, so only a heal that worked is kept. */
  async learn(done: StepRecord): Promise<void> {
    const source = readTag(done.tag);
    if (!source || (!done.elements && !done.approvals)) return;
    let news: string[] = [];
    await this.dependencies.store.change(source.routineId, (routine) => {
      const lesson = learnFrom(done, routine, source.stepId);
      news = lesson?.news ?? [];
      return lesson?.routine;
    });
    done.outcome = [done.outcome, ...news].join(' ').trim();
  }

  async noteRun(run: Run): Promise<void> {
    for (const entry of historyIn(run)) await this.dependencies.store.addToHistory(entry);
  }
}
