import { z } from 'zod';
import type { ActionContext, Outcome } from '../actions/action';
import { type Arguments, routineSchema } from './routine';
import type { SiteGoal } from '../pages/site-goal';

/** The oldest give way. */
export const MAX_RECIPES = 500;

/** On each step of a run that comes from a recipe. */
export const RECIPE_TAG = 'recipe';

/** The key in the `meta` table under which a `Lesson` stands from Show me until its recording ends. */
export const LESSON = 'lesson';

export interface Lesson {
  runId: string;
}

/** What a value looks like. A `name` has a capital at each word, and a `code` is one word with a digit or a hyphen. */
export const SHAPES = ['email', 'url', 'date', 'phone', 'number', 'code', 'name', 'text'] as const;
export type Shape = (typeof SHAPES)[number];

/** A routine that Deckhand learned from a run of its own. Of each value it keeps only the shape. */
export const recipeSchema = routineSchema.extend({
  /** The host that it was learned on. */
  site: z.string().max(300),
  shapes: z.record(z.string().max(40), z.enum(SHAPES)),
});
export type Recipe = z.infer<typeof recipeSchema>;

export interface Recipes {
  /** Performs a recipe's steps. If they fail before anything was sent, the planner takes the request over. */
  follow(recipeId: string, values: Arguments, read: SiteGoal | undefined, context: ActionContext): Promise<Outcome>;
}
