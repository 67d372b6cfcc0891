import type { ActionContext, Outcome } from '../../core/action';
import { UserError } from '../../core/errors';
import { exploreByCode } from './in-sight/follow';
import { exploreByModel } from './by-model';
import { Expedition } from '../widgets/expedition';
import { text } from '../widgets/text';

const STEPS_LISTED = 6;

function report({ taken, doubts, remarks, context }: Expedition, openedBefore: number[]): Outcome {
  const count = taken.length;
  const opened = context.run.openedTabIds.filter((id) => !openedBefore.includes(id));
  const sentences = [
    count === 0 ? text.nothingChanged() : doubts.length > 0 ? text.donePartlyChecked({ count }) : text.done({ count }),
    doubts.length > 0 ? text.notVerified({ doubts: [...new Set(doubts)].join(' ') }) : '',
    ...new Set(remarks),
    opened.length > 0 ? text.openedTabs({ count: opened.length }) : '',
  ];
  return {
    summary: sentences.filter(Boolean).join(' '),
    unverified: doubts.length > 0,
    tabIds: opened.length > 0 ? opened : undefined,
  };
}

/** A large model leads. With a small one, or none, code leads, and a model only settles closed questions. */
export async function explore(goal: string, context: ActionContext): Promise<Outcome> {
  const trip = new Expedition(goal, context);
  const openedBefore = [...context.run.openedTabIds];
  context.status(text.looking());
  try {
    // A command is promised to need no model, whichever is set up.
    const capacity = context.run.tier === 'command' ? undefined : await context.model.capacity();
    await (capacity?.size === 'large' ? exploreByModel(trip, capacity) : exploreByCode(trip));
  } catch (error) {
    if (!(error instanceof UserError) || error.code === 'denied' || trip.taken.length === 0) throw error;
    const steps = (trip.taken.length > STEPS_LISTED ? ['…'] : []).concat(trip.taken.slice(-STEPS_LISTED)).join('; ');
    throw new UserError(`${error.message} ${text.tried({ steps })}`, error.code, { cause: error });
  }
  return report(trip, openedBefore);
}
