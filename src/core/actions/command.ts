import type { Step } from './step';
import type { Tab } from '../tabs/tabs';

/**
 * One rule of the grammar. It is given one clause, without "please" or a closing full stop, and takes all of it or
 * returns undefined: a half-understood command is worse than none. `afterList` says that the chat has just listed tabs.
 */
export type CommandRule = (clause: string, openTabs: readonly Tab[], afterList?: boolean) => Step[] | undefined;

/** A pattern's groups, as many as it has. One that took no part in the match is empty. */
export type Groups = [string, string, string, string, string, ...string[]];

/** The `order` of the patterns that actions declare for themselves. */
export const ACTION_PATTERNS_ORDER = 30;

export interface CommandSet {
  /** Lower goes first. Open-ended rules, such as `click <anything>`, come late. */
  order: number;
  /** Given the utterance whole, before it is split at "then": for commands that end in free text. */
  whole?: CommandRule[];
  clause?: CommandRule[];
}
