import { UserError } from '../../core/errors';
import type { Step } from '../../core/step';
import { isAboutPage } from '../pursue/routing';
import type { Meaning } from './fixed/meaning';
import { speaksOfTabs } from '../tabs/names';
import type { Part } from './fixed/read-request';
import { planClause } from './clause-plan';
import { choosePlan } from './confirm';
import { isSideline, rankOffers } from './offers';
import { answering, type Planning } from './planning';
import { text } from './text';

/** How like an example a clause must be to be meant for that example's action. */
const LIKE_AN_EXAMPLE = 0.55;
/** An order with an unknown verb is for the page when its controls have this share of the words. */
const ON_THE_PAGE = 0.5;

/** Clauses that belong together. */
export interface Stretch {
  parts: Part[];
  /** The user's words from one of the parts to another. */
  words(first?: Part, last?: Part): string;
}

async function suitsSideline(words: string, { offers, context, size }: Planning): Promise<boolean> {
  const [nearest] = size ? await rankOffers(words, offers.filter(isSideline), context) : [];
  return nearest !== undefined && (nearest.isHinted || nearest.score >= LIKE_AN_EXAMPLE);
}

async function isForThePage({ parts, words }: Stretch, { actions, scene, context }: Planning): Promise<boolean> {
  if (parts.some(({ meaning }) => meaning.kind === 'page')) return true;
  const effects = parts.map(({ meaning }) => meaning.kind === 'steps' && actions.get(meaning.steps[0]!.action)?.effect);
  if (effects.includes('page') && effects.includes(false)) return true;
  for (const { clause, meaning } of parts) {
    if (meaning.kind !== 'unknown') continue;
    if (clause.words.has(scene.lexicon.sets.control)) return true;
    if (!speaksOfTabs(clause.words, scene) && (await scene.shareOnPage(clause.words.text)) >= ON_THE_PAGE) return true;
  }
  const isOrder = parts.some(({ meaning }) => meaning.kind === 'unknown');
  const mayAsk = isOrder || parts.every(({ clause }) => clause.stance === 'remark' || clause.stance === 'hearsay');
  return (
    mayAsk && !parts.some(({ clause }) => speaksOfTabs(clause.words, scene)) && isAboutPage(words(), isOrder, context)
  );
}

/** Hands a clause to the model where code could not read it, or where it may be for notes, memories or an app. */
async function settle({ clause, meaning }: Part, words: string, planning: Planning): Promise<Meaning> {
  if (meaning.kind === 'unknown' && !planning.size) {
    throw (await planning.context.model.obstacle?.()) ?? new UserError(text.noModel(), 'no-model');
  }
  const isRemark = meaning.kind === 'aside' && clause.stance === 'remark';
  const needsModel =
    meaning.kind === 'unknown' ||
    (isRemark && planning.size !== undefined && speaksOfTabs(clause.words, planning.scene)) ||
    ((isRemark || meaning.kind === 'question') && (await suitsSideline(words, planning)));
  return needsModel ? planClause(clause, words, planning) : meaning;
}

async function stepsOf(meaning: Meaning, words: string, planning: Planning): Promise<Step[]> {
  if (meaning.kind === 'steps') return meaning.steps;
  if (meaning.kind === 'question') return [answering(words, planning)];
  if (meaning.kind === 'page') return [{ action: 'explore', input: { goal: words } }];
  const plans = meaning.kind === 'choice' ? meaning.options.map((option) => [option]) : [];
  return plans.length > 0 ? choosePlan(plans, planning.actions, planning.context) : [];
}

export async function planStretch(stretch: Stretch, planning: Planning): Promise<Step[]> {
  const { parts } = stretch;
  const words = stretch.words();
  if (await isForThePage(stretch, planning)) {
    const mayBeSideline = parts.length === 1 && (await suitsSideline(words, planning));
    return stepsOf(
      mayBeSideline ? await planClause(parts[0]!.clause, words, planning) : { kind: 'page' },
      words,
      planning,
    );
  }
  // With a question, the sentences around it are what it is about.
  const kinds = parts.map(({ meaning }) => meaning.kind);
  if (parts.length > 1 && kinds.includes('question') && !kinds.includes('steps')) return [answering(words, planning)];

  const steps: Step[] = [];
  for (const [i, part] of parts.entries()) {
    if (part.meaning.kind === 'aside' && planning.clauses.length > 1) continue;
    // The remark before a clause may say what its "them" means.
    const own = stretch.words(parts[i - 1]?.clause.stance === 'remark' ? parts[i - 1] : part, part);
    steps.push(...(await stepsOf(await settle(part, own, planning), own, planning)));
  }
  return steps;
}
