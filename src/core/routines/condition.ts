import { z } from 'zod';
import type { ActionContext } from '../actions/action';
import { type Target, targetSchema } from '../pages/element';
import { targetName } from '../pages/element-words';
import { catalogue, truncate } from '../../lib/text';

export const ELEMENT_STATES = ['shown', 'checked', 'enabled'] as const;
export const VALUE_TESTS = ['is', 'contains', 'below', 'above', 'empty'] as const;

const not = z.boolean().optional();

/** `is` and `contains` ignore letter case and accents. `below` and `above` take the first number of each side. */
const comparisonSchema = z.object({ test: z.enum(VALUE_TESTS), to: z.string().max(20_000).default(''), not });
export type Comparison = z.infer<typeof comparisonSchema>;

export const valueConditionSchema = comparisonSchema
  .extend({
    on: z.literal('value'),
    /** The value itself, such as `{{price}}`. */
    value: z.string().max(20_000).optional(),
    /** Or where it is read: a column of the present row, a field, or the text beside a label. */
    target: targetSchema.optional(),
  })
  .refine(({ value, target }) => (value === undefined) !== (target === undefined), 'Give either a value or a target');
export type ValueCondition = z.infer<typeof valueConditionSchema>;

/** A test of a text, an element or a value. It is data: nothing in it is ever run. */
export const conditionSchema = z.discriminatedUnion('on', [
  z.object({ on: z.literal('text'), text: z.string().trim().min(1).max(2000), in: z.literal('row').optional(), not }),
  z.object({ on: z.literal('element'), target: targetSchema, state: z.enum(ELEMENT_STATES).default('shown'), not }),
  valueConditionSchema,
]);
export type Condition = z.infer<typeof conditionSchema>;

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

/** None of these acts, or needs a model. */
export interface Conditions {
  /** Judges the working tab, once it has come to rest. What cannot be judged is an error, and is never taken as false. */
  holds(condition: Condition, context: ActionContext): Promise<boolean>;
  /** Throws `not-a-number` where `below` or `above` has no number to go by. */
  compare(value: string, comparison: Comparison): boolean;
  /** What a column of the present row, a field or a labelled text shows. Throws `not-found`. */
  read(target: Target, context: ActionContext): Promise<string>;
}
