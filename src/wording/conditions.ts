import type { Condition } from '../core/routines/condition';
import { catalogue, truncate } from '../lib/text';
import { targetName } from './elements';

export const conditionText = catalogue('conditions', {
  page: 'the page',
  row: 'the row',
  shows: '{subject} shows {to}',
  showsNot: '{subject} does not show {to}',
  shown: '{subject} is there',
  shownNot: '{subject} is not there',
  checked: '{subject} is ticked',
  checkedNot: '{subject} is not ticked',
  enabled: '{subject} is enabled',
  enabledNot: '{subject} is not enabled',
  is: '{subject} is {to}',
  isNot: '{subject} is not {to}',
  contains: '{subject} contains {to}',
  containsNot: '{subject} does not contain {to}',
  below: '{subject} is below {to}',
  belowNot: '{subject} is at least {to}',
  above: '{subject} is above {to}',
  aboveNot: '{subject} is at most {to}',
  empty: '{subject} is empty',
  emptyNot: '{subject} is not empty',
});

const quoted = (words = ''): string => `"${truncate(words, 60)}"`;

/** A condition as the clause that follows "if". */
export function conditionWords(condition: Condition): string {
  const ending = condition.not ? 'Not' : '';
  if (condition.on === 'element')
    return conditionText[`${condition.state}${ending}`]({ subject: targetName(condition.target) });
  if (condition.on === 'text') {
    const subject = conditionText[condition.in ?? 'page']();
    return conditionText[`shows${ending}`]({ subject, to: quoted(condition.text) });
  }
  const subject = condition.target ? targetName(condition.target) : quoted(condition.value);
  return conditionText[`${condition.test}${ending}`]({ subject, to: quoted(condition.to) });
}
