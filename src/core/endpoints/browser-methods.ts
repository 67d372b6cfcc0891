import { z } from 'zod';
import type { ActionName } from '../actions/action';
import type { Run } from '../runs/run';
import { stepSchema } from '../actions/step';
import { questionSchema } from '../runs/question';
import { endpoint } from './endpoint';

/** The worker's global that a launcher calls over the DevTools pipe, and the binding through which it answers. */
export const PIPE_INLET = 'deckhandPipeIn';
export const PIPE_OUTLET = 'deckhandPipeOut';

/** The largest message between a program and the browser: a screenshot of a long page, or a backup. */
export const MAX_LINK_BYTES = 96 * 1024 * 1024;

/** All that the browser tools do by steps. Anything else has to be asked for in words, or be a routine. */
const TOOL_ACTIONS = [
  'openTab',
  'navigateTo',
  'closeTab',
  'goBack',
  'snapshot',
  'screenshot',
  'clickElement',
  'fillForm',
  'selectOption',
  'hoverElement',
  'pressKey',
  'scroll',
  'scrollTo',
  'evaluate',
  'waitFor',
  'waitMs',
  'runRoutine',
] as const satisfies ActionName[];

/** The id is the same on every connection of one program, so that it finds its tabs again. */
const clientSchema = z.object({ id: z.uuid(), name: z.string().min(1).max(100) });
export type Client = z.infer<typeof clientSchema>;

export interface VisibleTab {
  id: number;
  url: string;
  title: string;
  /** This client opened it. */
  opened: boolean;
  group?: string;
}

export interface RunReport {
  run: Run;
  /** The data of each step's outcome, by step id. */
  data: Record<string, unknown>;
  /** The tabs that the client may see, after the run. */
  tabs: VisibleTab[];
}

export const listVisibleTabs = endpoint<VisibleTab[]>()('tabs', z.object({ client: clientSchema }), 'peer');

export const runInBrowser = endpoint<RunReport>()(
  'run',
  z.object({
    client: clientSchema,
    prompt: z.string(),
    steps: z
      .array(stepSchema.extend({ action: z.enum(TOOL_ACTIONS) }))
      .max(10)
      .optional(),
    tabId: z.int().optional(),
    /** The call stands for approval. The user's own browser ignores this, and asks in the panel. */
    approved: z.boolean(),
  }),
  'peer',
);

/** Only a browser that the program launched takes it. */
export const importIntoBrowser = endpoint()('import', z.object({ backup: z.string() }), 'peer');

/** From the browser to the program; replies with the id of a choice. */
export const askProgram = endpoint<string>()('ask', questionSchema, 'peer');

/** The data of a `snapshot` step. */
export interface Snapshot {
  text: string;
  /** The document that its refs belong to. */
  pageId?: string;
}
