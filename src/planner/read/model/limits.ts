import { UserError } from '../../../core/app/errors';
import { onlyReads, type SiteGoal } from '../../../core/pages/site-goal';
import { holdsTerms } from '../../page/rows';
import { isNegated } from '../../words/literals';
import { Phrase } from '../../words/phrase';
import { standingClauses } from '../fixed/clauses';
import type { Request } from '../request';
import { text } from '../text';
import { SENDING, textsOf } from './left-out';
import { telling } from './record-phrase';

const SPARES = 'except( for)?, but( not)?, apart from, other than';
const IS_A_CONDITION = /^(?:that|which)\b/i;

/** Of many records, "that aren't paid" belongs to their description, and "but the suites" does not. */
function withDescriptionMended(goal: SiteGoal, words: string, except: string): SiteGoal {
  const [meant, spared] = Phrase.of(goal.name).cut(SPARES);
  if (spared) return { ...goal, name: telling(meant.text, goal.noun) };
  const start = Phrase.of(words).find(except)?.start;
  const [clause = ''] = start === undefined ? [] : words.slice(start).split(/[,.;]/);
  const isLeftOut = IS_A_CONDITION.test(clause) && !isNegated(goal.name);
  return isLeftOut ? { ...goal, name: `${goal.name} ${clause}`.trim() } : goal;
}

/** Takes in an exception and a "don't save". Throws for a time or a condition that the goal has no place for. */
export function withLimits(read: SiteGoal, { words, clauses, scene }: Request): SiteGoal {
  if (onlyReads(read)) return read;
  const { sentence, sets } = scene.lexicon;
  const goal = read.many ? withDescriptionMended(read, words, sets.except) : read;
  // What the user will do later is no time for the task.
  const ownPlans = clauses.slice(1).filter(({ stance }) => stance === 'hearsay');
  const taken = [...textsOf(goal), ...ownPlans.map(({ start, end }) => words.slice(start, end))];
  const rest = Phrase.of(taken.reduce((left, used) => left.replace(used, ' '.repeat(used.length)), words));
  const refuse = (start: number): never => {
    const [clause = ''] = words.slice(start).split(/[,.;]/);
    throw new UserError(text.cannotHonour({ words: clause.trim() }), 'cannot-honour');
  };
  const later = rest.find(sentence.condition);
  // In "until 30 June", where the date is a value, the word only leads up to it.
  if (later && !textsOf(goal).some((used) => words.slice(later.end).trimStart().startsWith(used))) refuse(later.start);
  const found = rest.find(goal.many ? sets.except : 'without, except');
  const exception = found && !IS_A_CONDITION.test(words.slice(found.start)) ? found : undefined;
  const unsent =
    standingClauses(clauses).some(
      ({ stance, words: own }) => stance === 'prohibition' && own.has(SENDING) && !own.startsWith('stop'),
    ) || rest.has(`without (${SENDING.replaceAll(', ', '|')})`);
  const turnsOff = goal.values.some(({ field }) => exception && holdsTerms(words.slice(exception.end), field));
  if (exception && !goal.many && !unsent && !turnsOff) refuse(exception.start);
  const except =
    exception && goal.many
      ? telling(
          words
            .slice(exception.end)
            .trim()
            .replace(/[.!]$|['’]s\b/g, ''),
          goal.noun,
        )
      : '';
  // A model may take the spared record for the one that is meant.
  const values = goal.values.filter(({ value }) => !holdsTerms(except, value.replace(/['’]s$/, '')));
  return { ...goal, values, except, unsent, name: except && holdsTerms(except, goal.name) ? '' : goal.name };
}
