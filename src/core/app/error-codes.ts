import { z } from 'zod';
import type { FailureKind } from '../models/model';
import type { Refusal } from '../pages/page-engine';

// Codes are stored with runs and reach the command line, so one is never renamed.

type RequestCode =
  | 'ambiguous'
  | 'cannot-honour'
  | 'empty'
  | 'missing-values'
  | 'not-found'
  | 'not-understood'
  | 'nothing-found'
  | 'out-of-range'
  | 'too-large'
  | 'too-long'
  | 'too-many'
  | 'unknown-command'
  | 'vague';

type RunCode =
  | 'bad-step'
  | 'busy'
  | 'dry-run'
  | 'incomplete'
  | 'interrupted'
  | 'loop'
  | 'not-verified'
  | 'nothing-to-undo'
  | 'out-of-bounds'
  | 'partly-done'
  | 'step-limit'
  | 'stopped'
  | 'stuck'
  | 'unexpected-result';

type PolicyCode = 'blocked' | 'denied' | 'local-only' | 'needs-user' | 'private-site' | 'secret' | 'secret-gone';

type TabCode =
  'bad-address' | 'load-failed' | 'no-history' | 'no-page' | 'restricted' | 'tab-busy' | 'tab-closed' | 'tab-left';

type PageCode =
  | Exclude<Refusal['reason'], 'gone'>
  | 'bad-value'
  | 'code-threw'
  | 'empty-page'
  | 'invalid-form'
  | 'no-answer'
  | 'no-control'
  | 'no-debugger'
  | 'no-file'
  | 'no-option'
  | 'no-part'
  | 'not-a-field'
  | 'not-opened'
  | 'page-changed'
  | 'page-silent'
  | 'refused'
  | 'sign-in-wall'
  | 'still-loading'
  | 'timed-out'
  | 'unreadable';

type RoutineCode =
  | 'bad-file'
  | 'bad-parameter'
  | 'bad-routine'
  | 'bad-schedule'
  | 'name-taken'
  | 'not-a-number'
  | 'not-saved'
  | 'nothing-to-save'
  | 'row-gone'
  | 'wrong-page';

type StorageCode = 'bad-backup' | 'bad-settings' | 'full' | 'newer-version' | 'not-remembered' | 'storage-full';

type ModelCode = FailureKind | 'bad-reply' | 'model-failed' | 'model-withheld' | 'no-model' | 'no-vision';

/** Why the embedded model did not run. */
export type EngineFault = 'crash' | 'gpu' | 'load' | 'memory' | 'overflow' | 'schema';

type DownloadCode =
  'broke-off' | 'cut-off' | 'disk-full' | 'exists' | 'hub' | 'no-space' | 'not-chat' | 'not-gguf' | 'wrong-hash';

type ServiceCode =
  | 'bad-arguments'
  | 'bad-folder'
  | 'bad-key'
  | 'forbidden'
  | 'not-set-up'
  | 'rate-limited'
  | 'redirect'
  | 'service-failed'
  | 'sign-in'
  | 'timeout'
  | 'tool-failed'
  | 'unreachable';

type LinkCode =
  | 'bad-message'
  | 'bad-request'
  | 'disconnected'
  | 'expired'
  | 'no-receiver'
  | 'no-session'
  | 'not-a-receiver'
  | 'not-delivered'
  | 'not-paired'
  | 'port-busy'
  | 'unknown-session';

type CommandLineCode = 'interrupt' | 'needs-answer' | 'no-browser' | 'profile-locked' | 'usage';

/** `failed` is for a failure that no code reacts to, and `unexpected` for one that was not written for the user. */
export type ErrorCode =
  | 'failed'
  | 'unexpected'
  | RequestCode
  | RunCode
  | PolicyCode
  | TabCode
  | PageCode
  | RoutineCode
  | StorageCode
  | ModelCode
  | EngineFault
  | DownloadCode
  | ServiceCode
  | LinkCode
  | CommandLineCode;

/** Takes any string: a backup or a peer of another release may bring a code that this one does not know. */
export const errorCodeSchema = z.string() as z.ZodType as z.ZodType<ErrorCode, string>;
