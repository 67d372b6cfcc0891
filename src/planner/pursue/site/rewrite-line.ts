import { orNothing } from '../../../core/app/errors';
import { z } from 'zod';
import { changeOfLine, type TextChange } from '../../../core/pages/text-change';
import { squash } from '../../../lib/words';
import { TAKES_OFF } from '../../lexicons/synonyms';
import { askToGoOn } from '../../widgets/which';
import { holdsPhrase, termsOf } from '../../words/terms';
import type { Pursuit } from './pursuit';
import { text } from './text';
import { type NumberedLine, numbered } from './text-change';

const LINES_SHOWN = 4;
const LONGEST_LINE = 240;
/** One word in common is chance. */
const TERMS_THAT_TELL = 2;

const SYSTEM =
  'A request changes one line of a text. Reply with JSON: {"line":"…","new":"…"}, where "line" is a copy of that line, and "new" is the line with the change made and everything else kept. To remove the line, "new" is "". If no line is meant, both are "".';
const asking = (lines: readonly string[], request: string): string => `${lines.join('\n')}\nRequest: ${request}`;
const EXAMPLES = (
  [
    [
      ['The blue van carries 2 people.', 'The red truck carries 3 people and a crane.'],
      'we put a bench in the red truck so it carries 5',
      { line: 'The red truck carries 3 people and a crane.', new: 'The red truck carries 5 people and a crane.' },
    ],
    [['- Pack the tent', '- Buy rope'], 'got the rope, cross that off', { line: '- Buy rope', new: '' }],
    [
      ['| Day | Cook |', '| Monday | Ola Berg |', '| Friday | Kim Lund |'],
      'Ola Berg cooks on Friday, not Kim',
      { line: '| Friday | Kim Lund |', new: '| Friday | Ola Berg |' },
    ],
    [['The pool opens at 9.'], 'the sauna opens at 11 now', { line: '', new: '' }],
  ] as const
).flatMap(([lines, request, reply]) => [
  { role: 'user' as const, content: asking(lines, request) },
  { role: 'assistant' as const, content: JSON.stringify(reply) },
]);

/** The lines that have most of the request's words, in the text's order. */
function likeliestLines(lines: string[], asked: readonly string[]): NumberedLine[] {
  return numbered(lines)
    .map(({ line, at }) => ({ line, at, shared: new Set(termsOf(line).filter((term) => asked.includes(term))).size }))
    .filter(({ line, shared }) => shared >= TERMS_THAT_TELL && line.length <= LONGEST_LINE)
    .sort((a, b) => b.shared - a.shared)
    .slice(0, LINES_SHOWN)
    .sort((a, b) => a.at - b.at);
}

/**
 * The last resort for a change to a text: a model rewrites one line. It may bring in only words of the request, and the
 * user sees the line before and after.
 */
export async function rewriteLine(pursuit: Pursuit, whole: string): Promise<TextChange | undefined> {
  const { exploration, goal, page } = pursuit;
  const [lines, asked, removes] = [whole.split('\n'), termsOf(exploration.goal), TAKES_OFF.test(goal.verb)];
  const shown = likeliestLines(lines, asked);
  if (shown.length === 0 || !(await pursuit.takeModelCall())) return undefined;
  const content = asking(
    shown.map(({ line }) => line.trim()),
    exploration.goal,
  );
  const reply = await exploration.context.model
    .json(
      {
        purpose: 'rewrite',
        prompt: { system: SYSTEM, examples: EXAMPLES, messages: [{ role: 'user', content }] },
        maxTokens: 200,
        holds: ['page'],
        sources: [page.index.url],
      },
      z.object({ line: z.string().max(LONGEST_LINE), new: z.string().max(2 * LONGEST_LINE) }),
    )
    .catch(orNothing(exploration.context));
  const meant = reply && shown.find(({ line }) => squash(line) === squash(reply.line));
  if (!meant) return undefined;
  const [before, after] = [meant.line.trim(), reply.new.trim()];
  const added = termsOf(after).filter((term) => !termsOf(before).includes(term));
  const keepsItsForm = after[0] === before[0] || /\p{L}/u.test(before.charAt(0));
  const isSound = after
    ? added.length > 0 &&
      !holdsPhrase(after, exploration.goal) &&
      added.every((term) => asked.includes(term)) &&
      keepsItsForm
    : removes;
  if (!isSound) return undefined;
  await askToGoOn(exploration, after ? text.rewriteLine({ before, after }) : text.removeLine({ before }));
  return changeOfLine(lines, meant.at, after ? [meant.line.replace(before, () => after)] : []);
}
