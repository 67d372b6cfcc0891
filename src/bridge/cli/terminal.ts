import { createInterface } from 'node:readline/promises';
import type { Question } from '../../core/runs/question';
import { declineQuestion, questionText } from '../connect';
import { printable } from './report';

/** Asks on stderr, so that stdout holds only the result. Nothing but a choice's number is taken for an answer. */
export async function askOnTerminal(question: Question, signal: AbortSignal): Promise<string> {
  if (!process.stdin.isTTY) return declineQuestion(question);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.on('SIGINT', () => process.emit('SIGINT'));
  const ended = new Promise<undefined>((resolve) => terminal.once('close', () => resolve(undefined)));
  const choices = question.choices.map(({ label }, i) => `${i + 1}) ${label}`);
  console.error(printable([questionText(question), ...choices].join('\n')));
  try {
    for (;;) {
      const typed = await Promise.race([ended, terminal.question('Number: ', { signal })]);
      if (typed === undefined) return await declineQuestion(question);
      const choice = question.choices[Number(typed) - 1];
      if (choice) return choice.id;
    }
  } finally {
    terminal.close();
  }
}
