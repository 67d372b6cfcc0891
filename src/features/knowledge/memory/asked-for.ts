import type { RunContext } from '../../../core/actions/action';
import { NOT_REMEMBERED } from '../../../core/knowledge/memory';
import type { Run } from '../../../core/runs/run';
import { step, type Step } from '../../../core/actions/step';
import { factsOf, valueIn } from './facts';
import { factsAmong, lookUp } from './look-up';
import { statementsOf } from './statements';
import { subjectOfPhrase } from './subjects';

/** An answer that is no more than a value has to look like one: "never mind" is nobody's employer. */
const PLAINLY_A_VALUE = /^(?!.*\?)(?:\S*[\d@]|\p{Lu}\S* (?:\S+ )?[\p{Lu}\d])/u;

/** The steps that the turn did not get to, unless it had already begun on them, or the user is now on another tab. */
function restOf(turn: Run, { workingTabId }: Run): Step[] {
  const open = turn.steps.filter(({ parentId, state }) => !parentId && state !== 'done');
  const hasBegun = turn.steps.some(({ parentId }) => parentId === open[0]?.id);
  return hasBegun || turn.workingTabId !== workingTabId ? [] : open.map(({ action, input }) => ({ action, input }));
}

/** After a turn that asked for a fact, a message that gives it is remembered, and that turn's work goes on. */
export async function stepsAfterAsking(context: RunContext): Promise<Step[] | undefined> {
  const { run, services } = context;
  const [turn] = await context.history(1);
  if (turn?.failure?.code !== NOT_REMEMBERED || run.source !== 'chat' || run.original) return undefined;
  const stored = factsAmong(await services.memories.find());
  const goals = turn.steps.flatMap(({ input }) => (typeof input.goal === 'string' ? input.goal : []));
  const name = (await services.facts.namedIn(goals.join('\n'))).find(
    (each) => !services.facts.isEverything(each) && lookUp(subjectOfPhrase(each), stored).length === 0,
  );
  const words = run.prompt.replace(/^it(?: is|['’]s) |\.$/gi, '');
  const isValue = name && PLAINLY_A_VALUE.test(words) && valueIn(words, subjectOfPhrase(name)) === words;
  const isStatement = /^(?:my|i) [^?]+$/i.test(words) && statementsOf(words).every((each) => factsOf(each).length > 0);
  if (!isStatement && !isValue) return undefined;
  return [step('remember', { text: isStatement ? words : `${name} is ${words}` }), ...restOf(turn, run)];
}
