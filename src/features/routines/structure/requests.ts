import { UserError } from '../../../core/app/errors';
import { allSteps, type RoutineStep } from '../../../core/routines/routine';
import { onlyReads, type SiteGoal } from '../../../core/pages/site-goal';
import { isAction, type Step } from '../../../core/actions/step';
import { truncate } from '../../../lib/text';
import { holdsTerms } from '../../../planner/page/rows';
import { text } from './text';
import { loopIn, type PlainSteps, stepsIn } from './words';

/** In a chat, "read it as a list" and "if it is cheap" are ordinary requests. A loop, a variable or a quoted text is not. */
export function commandWithStructure(prompt: string, plain: PlainSteps): RoutineStep[] | undefined {
  const isMeant = /\bfor (?:each|every) |\{\{\S+\}\}|\bif the page [a-z ’']+ ["“]/i.test(prompt);
  const steps = isMeant ? stepsIn(prompt, plain) : undefined;
  return allSteps(steps ?? []).some(({ action }) => isAction(action, 'forEach', 'if', 'readValue')) ? steps : undefined;
}

/** "For each …, …" in free words: the grammar has read which rows, and the model what is to be done to one. */
export function loopFromReading(prompt: string, planned: Step[]): RoutineStep[] | undefined {
  const { loop, rows = '', deed = '' } = loopIn(prompt) ?? {};
  const goals = planned.map(({ action, input }) => (action === 'explore' ? (input.read as SiteGoal) : undefined));
  const writes = goals.filter((goal) => goal !== undefined).filter((goal) => !onlyReads(goal));
  if (!loop || writes.length === 0 || goals.includes(undefined)) return undefined;
  const steps = writes.map(({ kind, verb, noun, name, values: all, unsent }): RoutineStep => {
    const isOfDeed = (words: string): boolean => holdsTerms(deed, words);
    const values = all.filter(({ value, implied }) => implied || isOfDeed(value) || !holdsTerms(rows, value));
    const given = values.flatMap(({ field, value }) => [field, value]).join(' ');
    // "For each customer, delete the invoice" must not delete the customer.
    const isOfOther = [noun, name].some((words) => isOfDeed(words) && !holdsTerms(`${rows} ${given}`, words));
    if (isOfOther || (kind !== 'change' && kind !== 'act') || (kind === 'change' && values.length === 0))
      throw new UserError(text.notForRows({ words: truncate(deed, 100) }), 'cannot-honour');
    return { id: crypto.randomUUID(), action: 'changeRow', input: { kind, verb, values, unsent } };
  });
  return [{ ...loop, steps }];
}
