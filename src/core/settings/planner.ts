import { z } from 'zod';

export const plannerSettings = {
  matchByMeaning: z.boolean().default(true),
  /** The tagger reads work in an app where it is sure, in place of a small chat model. */
  quickReading: z.boolean().default(true),
  /** Keep the way of a confirmed run as a recipe, and follow recipes. */
  learnRecipes: z.boolean().default(true),
};
