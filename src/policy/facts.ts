import type { Settings } from '../core/settings';
import type { ControlKind } from '../core/models/control-words';

export interface Reading {
  url: string;
  text: string;
}

/** All that the policy knows beyond the intent itself. */
export interface Facts {
  settings: Pick<Settings, 'blockedSites'>;
  /** The user's own words. */
  request: string;
  /** The step comes from a command, a routine or a program, and no model chose it. */
  stepsAreUsersOwn: boolean;
  /** The page that the step acts on; empty when there is none. */
  pageUrl: string;
  /** The page that the run began on. */
  firstPageUrl: string;
  /** What has lately been typed on this page, with tokens for secrets. */
  typed: string[];
  /** What the run has read so far. */
  readings: Reading[];
  /** What the classifier takes the control to do, where it was asked. */
  meant?: ControlKind;
}

export type Verdict =
  | { kind: 'deny'; reason: string }
  | {
      kind: 'ask';
      /** Names the consequence, the site and the target: what a routine's approval is bound to. */
      key: string;
      /** The key of the same control as a mere form, which a routine's approval may hold. */
      plainKey?: string;
      question: string;
      details: string[];
      /** What "Always allow" would remember; absent where it is not offered. */
      standing?: { site: string; consequence: string };
    };
