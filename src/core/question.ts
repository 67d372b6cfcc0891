export interface Choice {
  id: string;
  label: string;
}

/** Written by code, never by a model, and shown as plain text. */
export interface Question {
  /** An `approval` may be answered by a run's standing approvals; the other kinds need a person. */
  kind: 'approval' | 'consent' | 'choice' | 'handover';
  text: string;
  /** What the question is bound to: the tabs to close, the value to type, a tool's arguments. */
  details?: string[];
  choices: Choice[];
}

/** Resolves with the id of the choice that was made. */
export type Asker = (question: Question) => Promise<string>;
