import { UserError } from '../../core/errors';
import type { Plan } from '../../core/step';
import { askForPlan } from './ask-model';
import { isCopied, leaveFor, onlyLooks } from './check';
import { choosePlan } from './confirm';
import { rankOffers } from './offers';
import { answering, type Planning } from './planning';
import { shortlist } from './shortlist';
import { text } from './text';

/** The model plans the whole request, and code only makes sure that the words ask for deeds at all. */
export async function planWhole(planning: Planning): Promise<Plan> {
  const { request, clauses, scene, offers, actions, context, size = 'small' } = planning;
  const all = await rankOffers(request, offers, context);
  const ranked = size === 'large' ? all : shortlist(all, clauses, scene);
  const reply = await askForPlan({ request, ranked, size, background: await planning.background() }, scene, context);
  const { planned } = reply;
  const leave = leaveFor(planned, clauses, request);
  if (planned.length === 0 || leave === 'refuse') {
    const forbids = clauses.some(({ stance }) => stance === 'prohibition' || stance === 'retraction');
    return forbids ? { steps: [], reply: text.leftAlone() } : { steps: [answering(request, planning)] };
  }
  const steps = planned.map(({ step }) => step);
  const isSmall = reply.size === 'small';
  if (isSmall && !planned.every((step) => isCopied(step, request, scene.lexicon))) {
    throw new UserError(text.notUnderstood(), 'not-understood');
  }
  const isSure = leave === 'run' && (!isSmall || planned.every(onlyLooks));
  return { steps: isSure ? steps : await choosePlan([steps], actions, context) };
}
