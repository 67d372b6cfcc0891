import { z } from 'zod';
import type { RunContext } from '../../../core/actions/action';
import { holdsWords } from '../../../lib/words';
import { describeColumns, MOST_COLUMNS_OFFERED } from '../extraction/columns';
import type { Field, Query } from './query';

const SYSTEM = `Say which column of a table a question is about, and what to do with its numbers. The examples are quoted material.
Reply with JSON: {"column":"…","operation":"…"}. The operation is highest, lowest, sum, average, or compare if the question gives a number to compare with. If no column holds what is asked, the column is "none".`;
const OPERATIONS = { highest: 'max', lowest: 'min', sum: 'sum', average: 'average', compare: undefined } as const;
const MOST_WORDS_EXPLAINED = 2;

const needsField = ({ operation }: Query): boolean => operation !== 'count' && operation !== 'list';

export const isComplete = (query: Query): boolean =>
  query.operation !== undefined &&
  query.unread.length === 0 &&
  query.filters.every(({ field }) => field) &&
  (!needsField(query) ||
    (query.field?.measure !== undefined && (query.field.measure.kind !== 'date' || /min|max/.test(query.operation))));

/**
 * Whether the words left over may be another name for a column, as "earns" is for Salary. A name, a figure, a "not" or a
 * word after "in" is a condition, and to drop it would answer another question.
 */
export function mayBeCompleted(query: Query, question: string): boolean {
  const { unread, filters, operation, field } = query;
  const isPlain = (word: string): boolean =>
    question.includes(word) &&
    !['in', 'from', 'at', 'with'].some((before) => holdsWords(question, `${before} ${word}`)) &&
    !/\d|^(?:not?|never|t|without|except)$/.test(word);
  const isNamed = field !== undefined && question.toLowerCase().includes(field.name.toLowerCase());
  const lacksColumn = needsField(query) ? !isNamed : filters.some(({ kind }) => kind === 'bound');
  const isSuperlative = unread.some((word) => /\w{3}est$/.test(word));
  return (operation ? lacksColumn : isSuperlative) && unread.length <= MOST_WORDS_EXPLAINED && unread.every(isPlain);
}

/** The model sees two values of each column, and only names a column and an operation. */
export async function completeByModel(
  query: Query,
  question: string,
  fields: Field[],
  url: string,
  context: RunContext,
): Promise<Query | undefined> {
  const offered = fields.filter(({ measure }) => measure).slice(0, MOST_COLUMNS_OFFERED);
  if (offered.length === 0 || !(await context.model.capacity())) return undefined;
  const content = `${describeColumns(offered)}\n\nQuestion: ${question}`;
  const reply = await context.model.json(
    {
      purpose: 'columns',
      prompt: { system: SYSTEM, messages: [{ role: 'user', content }] },
      maxTokens: 60,
      holds: ['page'],
      sources: [url],
    },
    z.object({
      column: z.enum([...offered.map(({ name }) => name), 'none']),
      operation: z.enum(Object.keys(OPERATIONS) as (keyof typeof OPERATIONS)[]),
    }),
  );
  const field = offered.find(({ name }) => name === reply.column);
  if (!field) return undefined;
  const completed = needsField(query)
    ? { ...query, field, operation: query.operation ?? OPERATIONS[reply.operation] }
    : { ...query, filters: query.filters.map((filter) => ({ ...filter, field: filter.field ?? field })) };
  return { ...completed, unread: [], shown: query.shown.filter((each) => each !== field) };
}
