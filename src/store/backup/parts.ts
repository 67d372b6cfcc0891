import { recipeSchema } from '../../core/routines/recipe';
import { annotationSchema } from './annotations';
import { batchesPart } from './batches';
import { chatsPart } from './chats';
import { filesPart } from './files';
import { memoriesPart } from './memories';
import { type Part, tablePart } from './part';
import { harvestSchema, paused, routineRunSchema, routinesPart, scheduleSchema } from './routines';
import { tabSetsPart } from './tab-sets';

/**
 * The lists of a backup, in the order that they are merged: routines come before what belongs to them.
 * A new table takes one line here, and the name of what it holds in `text.ts`.
 */
export const PARTS = {
  memories: memoriesPart,
  routines: routinesPart,
  routineRuns: tablePart('routineRuns', routineRunSchema),
  schedules: tablePart('schedules', scheduleSchema, paused),
  harvests: tablePart('harvests', harvestSchema),
  batches: batchesPart,
  recipes: tablePart('recipes', recipeSchema),
  tabSets: tabSetsPart,
  annotations: tablePart('annotations', annotationSchema),
  chats: chatsPart,
  files: filesPart,
};
export type PartName = keyof typeof PARTS;

/** These describe one browser, or are worked out again. A test holds every other table to a part. */
export const TABLES_LEFT_OUT = ['undo', 'privacyLog', 'outbox', 'notes', 'vectors'];

export const allParts = Object.entries(PARTS) as [PartName, Part][];
/** `meta` holds the settings. */
export const BACKED_UP_TABLES = [...new Set(['meta', ...allParts.flatMap(([, part]) => part.tables)])];
