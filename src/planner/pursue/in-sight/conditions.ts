import { UserError } from '../../../core/app/errors';
import { holdsPhrase } from '../../words/terms';
import { isEmpty, isField, isOn, isToggle } from '../../page/controls';
import { find } from '../../page/find';
import { isShown, type Page } from '../../page/tree';
import { numbersIn } from '../../page/values';
import { parts, says, unseal } from '../../words/sealed';
import { text } from '../../widgets/text';
import { popUpsOf } from '../../page/pop-ups';
import { valueOn } from './read';

const NOT = / not\b|n['’]t\b/i;

function isThere(page: Page, thing: string): boolean {
  if (says(thing, 'pop-?up|banner|dialog|modal')) return popUpsOf(page).length > 0;
  return find(page, thing).parts.some(isShown);
}

/** Undefined where the words are none that code can judge, or the page does not tell. */
function isTrue(page: Page, claim: string): boolean | undefined {
  const [none, present] = parts(claim, "(?:there(?: is| are|['’]s)|you see) (no )?(.+)");
  if (present) return isThere(page, present) === !none;
  const [appearing] = parts(claim, '(.+?) (?:appears|shows up|comes up|exists|is (?:shown|there|visible|present))');
  if (appearing) return isThere(page, appearing);
  const [said] = parts(claim, '(?:the page|it) (?:says|shows) (.+)');
  if (said) return holdsPhrase(page.parts[0]?.text ?? '', unseal(said));
  const [control, state = ''] = parts(claim, '(.+?) is (checked|ticked|on|unchecked|off|empty)');
  if (control) {
    const [part] = find(page, control, state === 'empty' ? isField : isToggle).parts;
    return part && (state === 'empty' ? isEmpty(part) : isOn(part) === /^(checked|ticked|on)$/.test(state));
  }
  const [subject, below, above, limit = ''] = parts(
    claim,
    '(.+?) is (?:(under|below|less than) |(over|above|more than|greater than) )?(.+)',
  );
  const value = subject && valueOn(page, subject);
  if (!value) return undefined;
  if (!below && !above) return holdsPhrase(value, unseal(limit));
  const difference = (numbersIn(value)[0] ?? NaN) - (numbersIn(limit)[0] ?? NaN);
  return Number.isNaN(difference) ? undefined : below ? difference < 0 : difference > 0;
}

/** Judges what follows an "if". A condition that cannot be judged stops the task: it is never taken as met. */
export function isMet(page: Page, condition: string): boolean {
  const answer = isTrue(page, condition.replace(NOT, ''));
  if (answer === undefined) throw new UserError(text.conditional({ words: unseal(condition) }), 'vague');
  return answer !== NOT.test(condition);
}
