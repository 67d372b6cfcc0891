import { keepingAlive } from '../../browser/keep-alive';
import { recordingMemory, setRecorderMode, watchBrowsing } from '../../browser/recorder';
import { watchWrites } from '../../browser/writes';
import { handle } from '../../core/endpoints/endpoint';
import * as endpoints from '../../core/endpoints/routines';
import type { App, Supplier } from '../../core/app/feature';
import { LESSON, type Lesson } from '../../core/routines/recipe';
import { RECORDING_STATUS } from '../../core/routines/recording';
import { maskSecrets } from '../../lib/secrets';
import type { Step } from '../../core/actions/step';
import { Lessons } from './teach/lessons';
import { draftForAnyRecord } from './teach/show-me';
import { parseCommand } from '../../planner/commands/parse';
import { consequenceOf } from '../../policy/consequence';
import { commandByName } from './by-name';
import { describeStep } from './check';
import { Pointing } from './heal/pointing';
import { Refinder } from './heal/refind';
import { needlessSignIn } from './heal/signed-in';
import { Library } from './library';
import { Recorder } from './record/recorder';
import { isBatchRow } from './unattended';
import { readMeta, writeMeta } from '../../store/meta';
import { routineNames, routineStore } from '../../store/routines';
import { latestRuns, runs } from '../../store/runs';

const parseWithoutSecrets = (command: string): Step[] | undefined => parseCommand(maskSecrets(command));

export default function routines(app: App): Supplier<'routines'> {
  const { actions } = app;
  const library = new Library({
    store: routineStore,
    actions,
    parseCommand: parseWithoutSecrets,
    turnsOf: (chatId) => latestRuns(chatId, Infinity),
    forAnyRecord: draftForAnyRecord,
  });
  const recorder = new Recorder({
    app,
    setMode: setRecorderMode,
    watchBrowsing,
    memory: recordingMemory,
    showStatus: (status) => writeMeta(RECORDING_STATUS, status),
    keepingAlive,
  });
  const lessons = new Lessons({
    actions,
    recorder,
    watchWrites,
    runWithId: (runId) => runs.get(runId),
    isRecording: async () => Boolean(await readMeta(RECORDING_STATUS)),
    read: () => readMeta<Lesson>(LESSON),
    write: (lesson) => writeMeta(LESSON, lesson),
  });
  const pointing = new Pointing(setRecorderMode);
  const refinder = new Refinder({
    isConsequential: (intent, pageUrl) => consequenceOf(intent, { pageUrl, hasTyped: true }) !== undefined,
    hasAskedBefore: (step) => library.hasAskedBefore(step),
    letUserPoint: (tabId, signal) => pointing.ask(tabId, signal),
  });

  return {
    services: { routines: library },
    handlers: [
      handle(
        endpoints.draftFromRun,
        async ({ runId }) => (await library.saveRuns(await runs.where({ id: runId }).toArray())).id,
      ),
      handle(endpoints.importRoutines, async ({ content, fileName }) =>
        (await library.import(content, fileName)).map(({ id }) => id),
      ),
      handle(endpoints.saveRoutine, ({ routine }) => library.saveEdited(routine)),
      handle(endpoints.describeSteps, ({ steps }) => steps.map((step) => describeStep(step, actions))),
      handle(endpoints.repeatForRows, ({ routineId }) => library.repeatForRows(routineId)),
      handle(endpoints.startRecording, ({ windowId }) => lessons.record(windowId)),
      handle(endpoints.startLesson, ({ runId, windowId }) => lessons.start(runId, windowId)),
      handle(
        endpoints.finishRecording,
        async () => (await lessons.finish((draft, name) => library.saveDraft(draft, name))).id,
      ),
      handle(endpoints.discardRecording, () => lessons.discard()),
      handle(endpoints.pageEvent, ({ event, url }, sender) => recorder.notePageEvent(event, url, sender)),
      handle(endpoints.pointedAt, ({ element }, { tabId }) => pointing.answer(tabId, element)),
    ],
    command: async (prompt) => commandByName(prompt, await routineNames(), parseCommand),
    needless: needlessSignIn,
    refind: (recorded, tab, use, context) => refinder.refind(recorded, tab, use, context),
    stepDone: (step) => library.learn(step),
    runEnded: async (run) => (isBatchRow(run) ? undefined : library.noteRun(run)),
    erase: () => lessons.discard(),
  };
}
