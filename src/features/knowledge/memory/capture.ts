import type { RunContext } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { knowledgeCard } from '../../../core/knowledge/knowledge';
import { step, type Step } from '../../../core/actions/step';
import { factsIn } from './statements';

/** Only what a person typed counts: not a routine's caption, a program's task, or a model's rephrasing. */
function factsOfRun({ run, settings }: RunContext): ReturnType<typeof factsIn> {
  const isTyped = (run.source === 'chat' || run.source === 'omnibox') && run.tier !== 'given' && !run.original;
  return factsIn(isTyped && settings.captureMemories ? run.prompt : '');
}

/** A message that only states facts needs no plan: remembering them is all that there is to do. */
export function stepsToRemember(context: RunContext): Step[] | undefined {
  const { facts, isAll } = factsOfRun(context);
  return isAll ? facts.map((text) => step('remember', { text })) : undefined;
}

/** Keeps the facts that a request states in passing, and shows each with a way to take it back. */
export async function captureFacts(context: RunContext): Promise<void> {
  const { facts, isAll } = factsOfRun(context);
  for (const fact of isAll ? [] : facts) {
    try {
      context.say('', knowledgeCard('memory-captured', await context.services.memories.add(fact, 'captured')));
    } catch (error) {
      // Nobody asked for this, so a full list must not fail the request itself.
      if (!(error instanceof UserError)) throw error;
    }
  }
}
