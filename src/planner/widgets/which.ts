import { UserError } from '../../core/app/errors';
import { truncate } from '../../lib/text';
import { captionOf } from '../page/names';
import { recordOf } from '../page/records';
import type { Part } from '../page/tree';
import type { Exploration } from './exploration';
import { text } from './text';

const MAX_CHOICES = 6;

/** Puts a doubt to the user, whose no ends the task. */
export async function askToGoOn({ context }: Exploration, question: string): Promise<void> {
  const choice = await context.ask({
    kind: 'approval',
    text: question,
    choices: [
      { id: 'allow', label: text.goOn() },
      { id: 'deny', label: text.stop() },
    ],
  });
  if (choice !== 'allow') throw new UserError(text.stopped(), 'denied');
}

export async function askWhich(
  exploration: Exploration,
  rivals: Part[],
  words: string,
  question = text.which({ words }),
): Promise<Part> {
  const labelOf = (part: Part): string => {
    const row = recordOf(part)?.text.replace(/\s+/g, ' ');
    return truncate(row && row !== captionOf(part) ? `${captionOf(part)} – ${row}` : captionOf(part), 90);
  };
  const choices = rivals.slice(0, MAX_CHOICES).map((part, i) => ({ id: String(i), label: labelOf(part) }));
  const answer = await exploration.context.ask({
    kind: 'choice',
    text: question,
    choices: [...choices, { id: 'none', label: text.none() }],
  });
  const chosen = rivals[Number(answer)];
  if (!chosen) throw new UserError(text.noneChosen({ words }), 'ambiguous');
  return chosen;
}
