import { z } from 'zod';

/** A question as it is sent to another process, which answers with a choice. */
export const questionSchema = z.object({
  /** An `approval` may be answered by a run's standing approvals; the other kinds need a person. */
  kind: z.enum(['approval', 'consent', 'choice', 'handover']),
  text: z.string(),
  /** What the question is bound to: the tabs to close, the value to type, a tool's arguments. */
  details: z.array(z.string()).optional(),
  choices: z.array(z.object({ id: z.string(), label: z.string() })),
});

/** Written by code, never by a model, and shown as plain text. */
export interface Question extends z.infer<typeof questionSchema> {
  /** The label of a box in which an answer may be typed, in place of a choice. */
  field?: string;
}

export type Choice = Question['choices'][number];

export const MAX_TYPED_ANSWER = 4000;
const TYPED = 'typed:';

export const asTyped = (words: string): string => TYPED + words;
/** The words of an answer that was typed, or undefined for a choice. */
export const typedIn = (answer: string): string | undefined =>
  answer.startsWith(TYPED) ? answer.slice(TYPED.length) : undefined;

/** Resolves with the id of the choice that was made. */
export type Asker = (question: Question) => Promise<string>;
