import type { ErrorCode } from '../../../core/app/error-codes';
import type { ActionContext, ActionRegistry, Outcome } from '../../../core/actions/action';
import { isOnSite } from '../../../lib/address';
import { UserError } from '../../../core/app/errors';
import type { Change } from '../../../core/pages/pages';
import { type Recipe, RECIPE_TAG, type Recipes } from '../../../core/routines/recipe';
import { type Arguments, describeValues, type RoutineStep } from '../../../core/routines/routine';
import type { Run, StepRecord } from '../../../core/runs/run';
import type { Settings } from '../../../core/settings';
import type { SiteGoal } from '../../../core/pages/site-goal';
import { exploring } from '../../../planner/read/goal';
import { patternOf } from '../page-pattern';
import { stepsOf } from '../replay';
import { text } from './text';
import { toRecipe } from './to-recipe';
import { elementOf, isPress } from './way';

/** A run that passed through this many pages more than its recipe needs had to search for the way. */
const PAGES_OF_A_SEARCH = 2;
/** These say nothing against the recipe, and the planner would meet them too. */
const NOT_ITS_FAULT: ErrorCode[] = [
  'denied',
  'blocked',
  'refused',
  'no-answer',
  'invalid-form',
  'ambiguous',
  'tab-closed',
  'tab-left',
  'secret-gone',
  'page-changed',
];
/** A step that fails with one of these has not acted. */
const BEFORE_ACTING: ErrorCode[] = ['not-found', 'wrong-page', 'covered', 'disabled', 'no-control'];

export interface RecipeStore {
  get(id: string): Promise<Recipe | undefined>;
  on(site: string): Promise<Recipe[]>;
  add(recipe: Recipe): Promise<void>;
  remove(ids: string[]): Promise<void>;
}

interface Dependencies {
  store: RecipeStore;
  actions: ActionRegistry;
  judge(steps: StepRecord[]): Pick<Run, 'outcome' | 'evidence' | 'doubt'>;
}

const pressesInRow = ({ input }: RoutineStep): boolean => (input.read as SiteGoal | undefined)?.take === 'press';

/** Two recipes that use the same controls in the same places are one. */
const wayOf = ({ steps }: Recipe): string =>
  JSON.stringify(
    steps.map((step) => [
      step.action,
      step.input.url,
      step.input.checked,
      step.input.value,
      step.input.read,
      elementOf(step)?.name,
    ]),
  );

/** Learns recipes from confirmed runs, and follows them. */
export class RecipeBook implements Recipes {
  constructor(private readonly dependencies: Dependencies) {}

  async learn(run: Run, settings: Settings): Promise<void> {
    // The self-check's practice site is worth no recipe, and one would spare the model its next check.
    if (run.source === 'menu' && run.onlyTabIds) return;
    const { store, actions } = this.dependencies;
    const [only, ...others] = run.steps.filter(({ parentId }) => !parentId);
    const task = run.steps.findLast(({ action, tag }) => action === 'explore' && !tag);
    const isClosed = (url: string): boolean =>
      [...settings.blockedSites, ...settings.privateSites].some((site) => isOnSite(url, site));
    if (run.outcome !== 'confirmed' || run.tier === 'given' || !settings.learnRecipes || !task || others.length > 0)
      return;
    const recipe = run.visited.some(isClosed) ? undefined : toRecipe(run, task, actions);
    if (!recipe) return;

    const pages = (urls: unknown[]): number => new Set(urls.map((url) => patternOf(String(url))).filter(Boolean)).size;
    const spared =
      pages(run.visited) - pages(recipe.steps.flatMap(({ input, page, expect }) => [input.url, page, expect?.url]));
    const neededLargeModel = run.modelCalls.some(({ purpose }) => purpose === 'explore');
    if (!neededLargeModel && spared < PAGES_OF_A_SEARCH && only === task) return;
    await store.remove(
      (await store.on(recipe.site)).filter((other) => wayOf(other) === wayOf(recipe)).map(({ id }) => id),
    );
    await store.add(recipe);
  }

  async follow(
    recipeId: string,
    values: Arguments,
    read: SiteGoal | undefined,
    context: ActionContext,
  ): Promise<Outcome> {
    const { store, judge } = this.dependencies;
    const { run } = context;
    const [recipe, { url }] = [await store.get(recipeId), await context.tab()];
    const before = run.steps.length;
    if (recipe && (await this.replay(recipe, values, context))) {
      const own = run.steps.slice(before).filter(({ parentId }) => parentId === context.step.id);
      const { outcome, evidence, doubt } = judge(own.map(({ parentId, ...step }) => step));
      if (outcome !== 'confirmed') await store.remove([recipeId]);
      return { summary: text.followed({ name: recipe.name, values: describeValues(values) }), evidence, doubt };
    }
    // Loading the page again drops whatever the recipe had typed.
    await context.perform({ action: 'usePage', input: { url, inPlace: true } });
    return { ...(await context.perform(exploring(run.prompt, read))), summary: text.gaveWay() };
  }

  /** Resolves with false if it failed with nothing sent. One that no longer fits the site is dropped. */
  private async replay(recipe: Recipe, values: Arguments, context: ActionContext): Promise<boolean> {
    let mayHaveSent = false;
    for (const [at, step] of stepsOf(recipe, values).entries()) {
      const source = recipe.steps[at];
      if (!source) throw new Error('A replay has more steps than its recipe.');
      try {
        const { data, doubt } = await context.perform({ ...step, tag: RECIPE_TAG });
        mayHaveSent ||=
          Boolean((data as Change | undefined)?.sent?.length ?? 0) || doubt !== undefined || pressesInRow(source);
      } catch (error) {
        if (!(error instanceof UserError) || NOT_ITS_FAULT.includes(error.code)) throw error;
        const isTheValues = error.code === 'no-option' || (step.action === 'explore' && error.code === 'not-found');
        if (!isTheValues) await this.dependencies.store.remove([recipe.id]);
        const wasPress = step.action === 'explore' ? pressesInRow(source) : isPress(source);
        if (mayHaveSent || (wasPress && !BEFORE_ACTING.includes(error.code))) throw error;
        return false;
      }
    }
    return true;
  }
}
