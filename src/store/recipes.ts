import { MAX_RECIPES, type Recipe } from '../core/routines/recipe';
import { db } from './db';

export const recipes = db.table<Recipe, string>('recipes');

export const recipeStore = {
  get: (id: string): Promise<Recipe | undefined> => recipes.get(id),
  on: (site: string): Promise<Recipe[]> => recipes.where({ site }).toArray(),
  remove: (ids: string[]): Promise<void> => recipes.bulkDelete(ids),
  add: (recipe: Recipe): Promise<void> =>
    db.transaction('rw', recipes, async () => {
      await recipes.put(recipe);
      await recipes.orderBy('updatedAt').reverse().offset(MAX_RECIPES).delete();
    }),
};
