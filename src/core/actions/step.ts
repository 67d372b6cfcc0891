import { z } from 'zod';
import type { Template } from '../routines/routine';

/** What should be true after a step. */
export const expectationSchema = z.strictObject({
  /** An address in which `*` stands for anything. */
  url: z.string().max(4000).optional(),
  /** Text that the page shows. */
  text: z.string().max(500).optional(),
});
export type Expectation = z.infer<typeof expectationSchema>;

export const stepSchema = z.object({
  action: z.string().min(1).max(60),
  input: z.record(z.string(), z.unknown()),
  /** The page that the working tab must show first: an address in which `*` stands for anything. */
  onPage: z.string().max(4000).optional(),
  expect: expectationSchema.optional(),
  /** Its maker's own mark, such as a routine step's id, handed back untouched. */
  tag: z.string().max(200).optional(),
});
export type Step = z.infer<typeof stepSchema> & { template?: Template };

/** What a request turns into: steps to run, or words to say. */
export interface Plan {
  steps: Step[];
  reply?: string;
}
