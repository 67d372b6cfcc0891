import type { ActionName, ActionRegistry } from '../../../core/actions/action';
import { hostOf } from '../../../lib/address';
import type { Target } from '../../../core/pages/element';
import { rowDigest } from '../../../core/pages/peers';
import { type Recipe, recipeSchema } from '../../../core/routines/recipe';
import { MAX_ROUTINE_NAME_LENGTH, type RoutineStep } from '../../../core/routines/routine';
import type { Run, StepRecord } from '../../../core/runs/run';
import { onlyReads, type SiteGoal } from '../../../core/pages/site-goal';
import { truncate } from '../../../lib/text';
import { coverage, termsOf } from '../../../planner/words/terms';
import { draftFromRuns } from '../from-runs';
import { patternOf } from '../page-pattern';
import { isRecorded, mapTargets } from '../targets';
import { PLACEHOLDER } from '../parameters';
import { type LinedUp, lineUp } from './line-up';
import { canBeSaid, nameOf } from './show-me';
import { findSpan, literalsIn, opensSentence, shapeOf } from './spans';
import { elementOf, hasId, isOnOneRecord } from './way';

/** What a recipe may hold. Anything else types text of the page's, or needs the user. */
const KEPT_ACTIONS = new Set<ActionName>([
  'usePage',
  'explore',
  'clickElement',
  'hoverElement',
  'pressKey',
  'fillForm',
  'selectOption',
  'setChecked',
  'scroll',
  'scrollTo',
]);

/** A control is known by its own label and locators. The words around it are the page's. */
function withoutPageText(target: Target): Target {
  if (!isRecorded(target)) return target;
  const { role, name, type, peers, locators } = target.recorded;
  const { href, ...own } = locators;
  const twins = peers && { names: [], rows: peers.rows.map(() => rowDigest()) };
  return { ...target, recorded: { role, name: target.text ? '' : name, type, tag: '', locators: own, peers: twins } };
}

/** An option that the sentence does not speak of was the model's choice for that one request. */
function typesOnlyValues({ action, input }: RoutineStep, sentence: string): boolean {
  const fields = action === 'fillForm' ? (input.fields as { value: string }[]) : [];
  const options = action === 'selectOption' ? [String(input.value)] : [];
  const isSaid = (option: string): boolean =>
    option.replace(PLACEHOLDER, '') === '' || coverage(termsOf(option), termsOf(sentence)) > 0;
  if (!options.every(isSaid)) return false;
  return KEPT_ACTIONS.has(action) && fields.every(({ value }) => value.replace(PLACEHOLDER, '') === '');
}

/** Every value came from the request and has its step, and no step belongs to one record alone. */
function isGeneral(lined: LinedUp, start: string): boolean {
  const { steps, wording, unused, unasked, notes } = lined;
  const sentence = wording.replace(PLACEHOLDER, '');
  const findsRecord = steps.some(({ action }) => action === 'explore');
  return (
    canBeSaid(lined) &&
    unused.length + unasked.length + notes.length === 0 &&
    literalsIn(sentence).every((span) => opensSentence(sentence, span) && /^\p{L}+$/u.test(span.text)) &&
    steps.every((step) => typesOnlyValues(step, sentence)) &&
    steps.slice(1).every(({ action }) => action !== 'usePage') &&
    (findsRecord || (!steps.some(isOnOneRecord) && !hasId(patternOf(start))))
  );
}

/** The way that one task of a run took, without its values. Undefined where that cannot be told apart from them. */
export function toRecipe(run: Run, task: StepRecord, actions: ActionRegistry): Recipe | undefined {
  const goal = task.input.read as SiteGoal | undefined;
  if (goal && (onlyReads(goal) || goal.many || goal.unsent)) return undefined;
  const draft = draftFromRuns([{ ...run, steps: run.steps.filter(({ parentId }) => parentId === task.id) }], actions);
  const lined = draft.steps[0]?.action === 'usePage' ? lineUp({ request: run.prompt, goal, draft }) : undefined;
  if (!lined?.parameters.length || lined.steps[0]?.action !== 'usePage') return undefined;
  const start = String(lined.steps[0].input.url);
  if (!isGeneral(lined, start)) return undefined;

  const steps = lined.steps.map(({ asks, ...step }) => ({ ...step, input: mapTargets(step.input, withoutPageText) }));
  const kept = steps.flatMap((step) => [step.input.url, step.page, step.expect?.url, elementOf(step)?.name]).join('\n');
  if (lined.parameters.some(({ default: value = '' }) => /\D/.test(value) && findSpan(kept, value))) return undefined;
  return recipeSchema.parse({
    name: truncate(nameOf(lined.wording), MAX_ROUTINE_NAME_LENGTH),
    site: hostOf(start),
    wordings: [lined.wording],
    steps,
    parameters: lined.parameters.map(({ name }) => ({ name })),
    shapes: Object.fromEntries(lined.parameters.map(({ name, default: value = '' }) => [name, shapeOf(value)])),
  });
}
