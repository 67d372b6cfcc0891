import type { App, Supplier } from '../../../core/app/feature';
import { Recall } from './recall';
import { RecipeBook } from './recipe-book';
import { judgeRun } from '../../../runner/judge-run';
import { recipeStore } from '../../../store/recipes';
import { routineReader } from '../../../store/routines';

export default function teach({ actions, services }: App): Supplier<'recipes'> {
  const recall = new Recall({ routines: routineReader(), recipesOn: recipeStore.on });
  const recipes = new RecipeBook({ store: recipeStore, actions, judge: (steps) => judgeRun(steps, actions) });
  return {
    services: { recipes },
    command: (_, context) => recall.unread(context),
    knownWay: (goal, context) => (goal ? recall.read(goal, context) : recall.overCommand(context)),
    runEnded: async (run) => recipes.learn(run, await services.settings.read()),
  };
}
