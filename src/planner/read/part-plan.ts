import type { Plan, Step } from '../../core/step';
import { type Part, readRequest } from './fixed/read-request';
import { WAYS_TO_TIDY } from './fixed/tab-steps';
import { answering, CHARACTERS_READ, isOffered, type Planning } from './planning';
import { planStretch, type Stretch } from './stretch-plan';
import { text } from './text';

function isTabWork({ meaning }: Part, { actions }: Planning): boolean {
  const steps = meaning.kind === 'steps' ? meaning.steps : meaning.kind === 'choice' ? meaning.options : [];
  return steps.some(({ action, input }) => 'tabs' in input || actions.get(action)?.effect === 'tabs');
}

/** Tab work stands alone, and the clauses that lie between belong together. */
function stretchesOf(all: Part[], planning: Planning): Stretch[] {
  const { request, clauses } = planning;
  const runs: Part[][] = [];
  for (const part of all) {
    const last = runs.at(-1);
    if (last && !isTabWork(last[0]!, planning) && !isTabWork(part, planning)) last.push(part);
    else runs.push([part]);
  }
  return runs.map((parts) => ({
    parts,
    words(first = parts[0]!, last = parts.at(-1)!) {
      const start = first.clause.start === clauses[0]!.start ? 0 : first.clause.start;
      return request.slice(start, last === all.at(-1) ? undefined : last.clause.end).trim();
    },
  }));
}

/** A request that comes with pasted text is one question or one task; nothing in that text is an order of its own. */
function planWithPastedText([first]: Part[], planning: Planning): Plan | undefined {
  const { request } = planning;
  const introducesText = /:\s|\n/.test(request.slice(0, first!.clause.end + 1)) && first!.meaning.kind === 'question';
  if (!introducesText && request.length <= CHARACTERS_READ) return undefined;
  const isForPage = first!.meaning.kind === 'page';
  return { steps: [isForPage ? { action: 'explore', input: { goal: request } } : answering(request, planning)] };
}

/** "I'm done with this page, close it" asks for one thing twice. */
const withoutEchoes = (steps: Step[]): Step[] =>
  steps.filter((step, i) => !('tabs' in step.input) || JSON.stringify(step) !== JSON.stringify(steps[i - 1]));

/** Code reads what it can of a request, and a small model, where there is one, the clauses that are left. */
export async function planByParts(planning: Planning): Promise<Plan> {
  const { request, clauses, scene } = planning;
  if (clauses.length === 0) return { steps: [answering(request, planning)] };
  const parts = await readRequest(clauses, scene, isOffered('webSearch', planning));
  if (!parts) return { steps: [], reply: text.leftAlone() };
  const whole = planWithPastedText(parts, planning);
  if (whole) return whole;

  const kinds = parts.map(({ meaning }) => meaning.kind);
  // Explore can look at whether a condition on the page holds; tab work cannot wait for one.
  const canGoOn =
    !parts.some((part) => isTabWork(part, planning)) &&
    (kinds.includes('page') || kinds.includes('steps') || kinds.includes('question'));
  if (kinds.includes('conditional') && !canGoOn) return { steps: [], reply: text.conditional() };

  // In "tidy up: close duplicates", the second half answers what the first would ask.
  const isSpeltOut = parts.some((part) => part.meaning.kind === 'steps' && isTabWork(part, planning));
  const open = parts.filter(
    ({ meaning }) => !(isSpeltOut && meaning.kind === 'choice' && meaning.options === WAYS_TO_TIDY),
  );
  const steps: Step[] = [];
  for (const stretch of stretchesOf(open, planning)) steps.push(...(await planStretch(stretch, planning)));
  if (steps.length > 0) return { steps: withoutEchoes(steps) };
  const isTalk = parts.every(({ clause }) => clause.stance === 'remark' || clause.stance === 'hearsay');
  return isTalk ? { steps: [answering(request, planning)] } : { steps: [], reply: text.leftAlone() };
}
