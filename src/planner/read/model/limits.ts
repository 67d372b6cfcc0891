import { UserError } from '../../../core/app/errors';
import { onlyReads, type SiteGoal } from '../../../core/pages/site-goal';
import { holdsTerms } from '../../page/rows';
import { Phrase } from '../../words/phrase';
import { standingClauses } from '../fixed/clauses';
import type { Request } from '../request';
import { text } from '../text';
import { SENDING, textsOf } from './left-out';
import { telling } from './record-phrase';

/** Takes in an exception and a "don't save". Throws for a time or a condition that the goal has no place for. */
export function withLimits(goal: SiteGoal, { words, clauses, scene }: Request): SiteGoal {
  if (onlyReads(goal)) return goal;
  const { sentence, sets } = scene.lexicon;
  // What the user will do later is no time for the task.
  const ownPlans = clauses.slice(1).filter(({ stance }) => stance === 'hearsay');
  const taken = [...textsOf(goal), ...ownPlans.map(({ start, end }) => words.slice(start, end))];
  const rest = Phrase.of(taken.reduce((left, used) => left.replace(used, ' '.repeat(used.length)), words));
  const refuse = (start: number): never => {
    throw new UserError(text.cannotHonour({ words: words.slice(start).split(/[,.;]/)[0]!.trim() }), 'cannot-honour');
  };
  const later = rest.find(sentence.condition);
  // In "until 30 June", where the date is a value, the word only leads up to it.
  if (later && !textsOf(goal).some((used) => words.slice(later.end).trimStart().startsWith(used))) refuse(later.start);
  const exception = rest.find(goal.many ? sets.except : 'without, except');
  const unsent =
    standingClauses(clauses).some(({ stance, words: own }) => stance === 'prohibition' && own.has(SENDING)) ||
    rest.has(`without (${SENDING.replaceAll(', ', '|')})`);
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
  return { ...goal, except, unsent, name: except && holdsTerms(except, goal.name) ? '' : goal.name };
}
