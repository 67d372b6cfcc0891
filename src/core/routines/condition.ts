import { z } from 'zod';
import type { ActionContext } from '../actions/action';
import { type Target, targetSchema } from '../pages/element';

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

/** None of these acts, or needs a model. */
export interface Conditions {
  /** Judges the working tab, once it has come to rest. What cannot be judged is an error, and is never taken as false. */
  holds(condition: Condition, context: ActionContext): Promise<boolean>;
  /** Throws `not-a-number` where `below` or `above` has no number to go by. */
  compare(value: string, comparison: Comparison): boolean;
  /** What a column of the present row, a field or a labelled text shows. Throws `not-found`. */
  read(target: Target, context: ActionContext): Promise<string>;
}
