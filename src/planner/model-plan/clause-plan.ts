import { UserError } from '../../core/errors';
import type { Step } from '../../core/step';
import type { Clause } from '../wording/clauses';
import type { Meaning } from '../wording/meaning';
import { askForPlan, type PlannedStep } from './ask-model';
import { hasVerbFor, isCopied, leaveFor, onlyLooks } from './check';
import { type RankedOffer, rankOffers } from './offers';
import type { Planning } from './planning';
import { shortlist } from './shortlist';
import { text } from './text';

/** Two witnesses make a step sure: the model, and either the user's own verb or the encoder. A close needs the verb. */
function isSure({ step, offer }: PlannedStep, clause: Clause, ranked: RankedOffer[]): boolean {
  const opens = clause.readings[0]?.opens ?? true;
  if (hasVerbFor(step, clause)) return opens;
  const isNearest = ranked[0]?.offer === offer || ranked.some((entry) => entry.offer === offer && entry.isHinted);
  return offer.name === 'explore' || (isNearest && !['closeTab', 'deleteTabSet', 'forget'].includes(offer.name));
}

/** Has a small model plan one clause that code could not read. One at a time, so that it cannot drop any. */
export async function planClause(clause: Clause, words: string, planning: Planning): Promise<Meaning> {
  const { scene, context } = planning;
  const ranked = shortlist(await rankOffers(words, planning.offers, context), [clause], scene);
  const background = await planning.background();
  const { planned } = await askForPlan({ request: words, ranked, background, size: 'small' }, scene, context);
  // A small model pads its plan with steps from the examples.
  const usersWords = [planning.request, ...background.turns.map(({ prompt }) => prompt), ...background.memories].join(
    '\n',
  );
  const first = planned.find((step) => isCopied(step, usersWords, scene.lexicon));
  if (planned.length > 0 && !first) throw new UserError(text.notUnderstood(), 'not-understood');
  const leave = first && leaveFor([first], [clause], words);
  if (!first || leave === 'refuse' || first.offer.name === 'answer') return { kind: 'question' };
  const steps: Step[] = [first.step];
  const runs = onlyLooks(first) || (leave === 'run' && isSure(first, clause, ranked));
  return runs ? { kind: 'steps', steps } : { kind: 'choice', options: steps };
}
