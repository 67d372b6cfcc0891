import { TICKS_OFF } from '../../lexicons/synonyms';
import { unseal } from '../../words/sealed';
import { holdsPhrase } from '../../words/terms';
import { instructionsOf } from './instructions';

const ON_A_CONTROL =
  /^(?:(?:double|right)[- ]?)?(?:click|press|tap|hit|type|enter|select|(?:un)?tick|uncheck|hover|drag|scroll|paste|expand|collapse)\b/;
const NAMES_NO_CONTROL = /\btick (?:that|it|them)\b|^enter an? new\b/i;

/** Words such as "tick Ham, then press Order" say what the hands are to do, and so are commands in all but form. */
export const givesDirections = (words: string): boolean =>
  instructionsOf(words).some(
    ({ act, verb }) => act !== 'errand' && ON_A_CONTROL.test(verb) && holdsPhrase(words, verb),
  );

/** The words of a chain of commands from one step on, where each step is one clause. */
export function wordsFrom(request: string, step: number, steps: number): string | undefined {
  const clauses = instructionsOf(request).map(({ clause }) => unseal(clause, '"'));
  return clauses.length === steps ? clauses.slice(step).join(', then ') : undefined;
}

/** To tick something off is to finish it, and "tick that" or "enter a new one" names no control. Those are goals. */
export const needsNoReading = (words: string): boolean =>
  givesDirections(words) && !TICKS_OFF.test(words) && !NAMES_NO_CONTROL.test(words);
