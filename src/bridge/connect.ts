import { UserError } from '../core/app/errors';
import { askProgram, importIntoBrowser } from '../core/endpoints/browser-methods';
import { handle } from '../core/endpoints/endpoint';
import type { Question } from '../core/runs/question';
import type { Member } from './hub/member';
import { joinBrowser } from './launcher/join-browser';
import type { Connection } from './link/connection';
import { attachToBrowser } from './pairing';

export interface BrowserOptions {
  profile: string;
  headless: boolean;
  /** Use the user's own browser, through this member's port. */
  attach?: () => Member;
  /** The text of a backup to import at the start. */
  backup?: string;
  /** Answers what the browser cannot decide alone. */
  ask(question: Question, signal: AbortSignal): Promise<string>;
}

export function questionText({ text, details = [] }: Question): string {
  return [text, ...details.map((line) => `  ${line}`)].join('\n');
}

/** For a caller that has no way to put a question to anyone. */
export function declineQuestion(question: Question): Promise<never> {
  const advice = {
    approval: 'It needs approval. Run it again with --yes to give that.',
    consent: 'It needs consent, which only the user can give: "cloudFallback" in the settings can be set to "always".',
    choice: `Say more exactly which is meant:\n${question.choices.map(({ label }) => `  ${label}`).join('\n')}`,
    handover: 'It needs a person at the browser.',
  }[question.kind];
  return Promise.reject(new UserError(`${questionText(question)}\n${advice}`, 'needs-answer'));
}

export async function connect(options: BrowserOptions): Promise<Connection> {
  if (options.attach) return attachToBrowser(options.attach());
  const connection = await joinBrowser(options, [
    handle(askProgram, (question, _sender, signal) => options.ask(question, signal)),
  ]);
  try {
    if (options.backup !== undefined) await connection.peer.call(importIntoBrowser, { backup: options.backup });
    return connection;
  } catch (error) {
    await connection.leave();
    throw error instanceof UserError ? new UserError(`--settings: ${error.message}`, 'usage') : error;
  }
}
