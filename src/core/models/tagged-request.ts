import type { SiteKind } from '../pages/site-goal';

/** A longer request is left to a chat model: the tagger has learned from none that long. */
export const LONGEST_TAGGED = 400;

/** `tests/fixtures/requests/README.md` says what each holds. */
export type Role =
  | 'record'
  | 'qualifier'
  | 'type'
  | 'place'
  | 'action'
  | 'field'
  | 'value'
  | 'on'
  | 'off'
  | 'clear'
  | 'old'
  | 'new'
  | 'part'
  | 'then';

/** A part of a request, by its offsets. */
export interface Mark {
  role: Role;
  start: number;
  end: number;
  /** The field that a value is likeliest for, or the verb of a second deed. It may be empty. */
  label: string;
}

/** What the tagger makes of a request. It points at the user's words, and can write none of its own. */
export interface TaggedRequest {
  /** `other` is anything but one piece of work in the app that is open. */
  kind: SiteKind | 'other';
  many: boolean;
  /** The usual verb for the deed, or name for the fact. Empty where the user's own word is the one. */
  word: string;
  /** The kinds of record that it may be about, the likeliest first. */
  types: string[];
  marks: Mark[];
  /** From 0 to 1: the chance of the kind, and that of the least certain choice in the whole reading. */
  sureness: { kind: number; whole: number };
}
