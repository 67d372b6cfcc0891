import { UserError } from '../../core/errors';
import type { Plan, Step } from '../../core/step';
import type { Meaning } from '../wording/meaning';
import { sitesMentioned } from '../wording/names';
import { type Part, readRequest } from '../wording/read-request';
import { planClause } from './clause-plan';
import { choosePlan } from './confirm';
import { type Offer, rankOffers } from './offers';
import { answering, CHARACTERS_READ, isOffered, type Planning } from './planning';
import { text } from './text';

/** How like an example a clause must be to be meant for that example's action. */
const LIKE_AN_EXAMPLE = 0.55;
const ROUTED_BY_CODE = ['answer', 'askPage', 'explore', 'webSearch', 'waitMs', 'undo'];

/** Notes, memories, apps and the like, for which the lexicon has no verbs. */
const isSideline = ({ name, effect }: Offer): boolean =>
  effect !== 'page' && effect !== 'tabs' && !ROUTED_BY_CODE.includes(name) && !/tab/i.test(name);

async function suitsSideline(words: string, { offers, context }: Planning): Promise<boolean> {
  const [nearest] = await rankOffers(words, offers.filter(isSideline), context);
  return nearest !== undefined && (nearest.isHinted || nearest.score >= LIKE_AN_EXAMPLE);
}

function wordsOf(parts: Part[], all: Part[], { request }: Planning): string {
  const start = parts[0] === all[0] ? 0 : parts[0]!.clause.start;
  return request.slice(start, parts.at(-1) === all.at(-1) ? undefined : parts.at(-1)!.clause.end).trim();
}

function isTabWork({ meaning }: Part, { actions }: Planning): boolean {
  const steps = meaning.kind === 'steps' ? meaning.steps : meaning.kind === 'choice' ? meaning.options : [];
  return steps.some(({ action, input }) => 'tabs' in input || actions.get(action)?.effect === 'tabs');
}

/** Runs of clauses that belong together: tab work stands alone, and what lies between it is one task for the page. */
function stretchesOf(parts: Part[], planning: Planning): Part[][] {
  const stretches: Part[][] = [];
  for (const part of parts) {
    const last = stretches.at(-1);
    if (last && !isTabWork(last[0]!, planning) && !isTabWork(part, planning)) last.push(part);
    else stretches.push([part]);
  }
  return stretches;
}

/** Hands a clause to the model where code could not read it, or where it may be for notes, memories or an app. */
async function settle(part: Part, words: string, hasModel: boolean, planning: Planning): Promise<Meaning> {
  const { clause, meaning } = part;
  const { scene } = planning;
  if (meaning.kind === 'unknown' && !hasModel) throw new UserError(text.noModel(), 'no-model');
  const mayAsk = meaning.kind === 'question' || (meaning.kind === 'aside' && clause.stance === 'remark');
  const speaksOfTabs =
    clause.stance === 'remark' &&
    (clause.words.has(`${scene.lexicon.sets.tab}, ${scene.lexicon.sets.tabs}`) ||
      sitesMentioned(clause.words, scene).length > 0);
  const needsModel =
    meaning.kind === 'unknown' || (hasModel && mayAsk && (speaksOfTabs || (await suitsSideline(words, planning))));
  return needsModel ? planClause(clause, words, planning) : meaning;
}

async function stepsFor(stretch: Part[], all: Part[], hasModel: boolean, planning: Planning): Promise<Step[]> {
  const words = wordsOf(stretch, all, planning);
  const has = (kind: Meaning['kind']): boolean => stretch.some(({ meaning }) => meaning.kind === kind);
  const actsOnPage = stretch.some(
    ({ meaning }) => meaning.kind === 'steps' && planning.actions.get(meaning.steps[0]!.action)?.effect === 'page',
  );
  const speaksOfControl = stretch.some(
    ({ clause, meaning }) => meaning.kind === 'unknown' && clause.words.has(planning.scene.lexicon.sets.control),
  );
  if (has('page') || speaksOfControl || (actsOnPage && stretch.some(({ meaning }) => meaning.kind !== 'steps'))) {
    const isSideline = hasModel && stretch.length === 1 && (await suitsSideline(words, planning));
    if (!isSideline) return [{ action: 'explore', input: { goal: words } }];
    stretch[0]!.meaning = { kind: 'unknown' };
  }
  // With a question, the sentences around it are what it is about.
  if (has('question') && !has('steps') && stretch.length > 1) return [answering(words, planning)];

  const steps: Step[] = [];
  for (const [i, part] of stretch.entries()) {
    // The remark before a clause may say what its "them" means.
    const lead = stretch[i - 1]?.clause.stance === 'remark' ? [stretch[i - 1]!] : [];
    const own = wordsOf([...lead, part], all, planning);
    const meaning =
      part.meaning.kind === 'aside' && all.length > 1 ? part.meaning : await settle(part, own, hasModel, planning);
    if (meaning.kind === 'steps') steps.push(...meaning.steps);
    if (meaning.kind === 'question') steps.push(answering(own, planning));
    if (meaning.kind === 'choice') {
      steps.push(
        ...(await choosePlan(
          meaning.options.map((option) => [option]),
          planning.actions,
          planning.context,
        )),
      );
    }
  }
  return steps;
}

/** Code reads what it can of a request, and a small model, where there is one, the clauses that are left. */
export async function planByParts(planning: Planning, hasModel: boolean): Promise<Plan> {
  const { request, clauses, scene } = planning;
  const parts = await readRequest(clauses, scene, isOffered('webSearch', planning));
  if (!parts)
    return clauses.length > 0 ? { steps: [], reply: text.leftAlone() } : { steps: [answering(request, planning)] };
  const hasTabWork = parts.some((part) => isTabWork(part, planning));
  if (request.length > CHARACTERS_READ) {
    const isForPage = !hasTabWork && parts.slice(0, 2).some(({ meaning }) => meaning.kind === 'page');
    return { steps: [isForPage ? { action: 'explore', input: { goal: request } } : answering(request, planning)] };
  }
  const isConditional = parts.some(({ meaning }) => meaning.kind === 'conditional');
  const asks = parts.some(
    ({ meaning }) => meaning.kind === 'question' || meaning.kind === 'page' || meaning.kind === 'steps',
  );
  if (isConditional && (hasTabWork || !asks)) return { steps: [], reply: text.conditional() };

  const steps: Step[] = [];
  for (const stretch of stretchesOf(parts, planning))
    steps.push(...(await stepsFor(stretch, parts, hasModel, planning)));
  // "I'm done with this page, close it" asks for one thing twice.
  const distinct = steps.filter(
    (step, i) => !('tabs' in step.input) || JSON.stringify(step) !== JSON.stringify(steps[i - 1]),
  );
  if (distinct.length > 0) return { steps: distinct };
  const isTalk = parts.every(({ clause }) => clause.stance === 'remark' || clause.stance === 'hearsay');
  return isTalk ? { steps: [answering(request, planning)] } : { steps: [], reply: text.leftAlone() };
}
