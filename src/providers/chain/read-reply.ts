import { z } from 'zod';
import { WRAPPER_KEY } from '../json-schema';

const THINKING = /^\s*<(think|thinking)>[\s\S]*?(<\/\1>\s*|$)/;

/** Drops the reasoning that some models put first, even while it is still streaming. */
export function withoutThinking(reply: string): string {
  return '<thinking>'.startsWith(reply.trim()) ? '' : reply.replace(THINKING, '');
}

/** The outermost bracketed spans. What is inside a span that never closes is not offered: it is part of a cut-off whole. */
function bracketedSpans(reply: string): { spans: string[]; isCutOff: boolean } {
  const spans: string[] = [];
  let depth = 0;
  let start = 0;
  let inString = false;
  for (let at = 0; at < reply.length; at++) {
    const char = reply[at];
    if (inString) {
      if (char === '\\') at++;
      else if (char === '"') inString = false;
    } else if (char === '{' || char === '[') {
      if (depth++ === 0) start = at;
    } else if (depth > 0) {
      if (char === '"') inString = true;
      else if ((char === '}' || char === ']') && --depth === 0) spans.push(reply.slice(start, at + 1));
    }
  }
  return { spans, isCutOff: depth > 0 };
}

/** The values that a piece of text may stand for, given how the cloud dialects change a schema. */
function readingsOf(source: string): unknown[] {
  try {
    const values: unknown[] = [JSON.parse(source), JSON.parse(source, (_key, value: unknown) => value ?? undefined)];
    const unwrapped = values.flatMap((value) =>
      value instanceof Object && Object.keys(value).join() === WRAPPER_KEY ? Object.values(value) : [],
    );
    return [...values, ...unwrapped];
  } catch {
    return [];
  }
}

export type Reading<Value> = { value: Value } | { problem: string; isCutOff: boolean };

/** Finds the JSON in a reply, among sentences and code fences, and validates it. Broken JSON is never mended. */
export function readJson<Value>(reply: string, schema: z.ZodType<Value>): Reading<Value> {
  const bare = (/```(?:json)?\s*([\s\S]*?)```/.exec(reply)?.[1] ?? reply).trim();
  const { spans, isCutOff } = bracketedSpans(reply);
  const readings = [...new Set([reply.trim(), ...(isCutOff ? [] : [bare, ...spans])])].flatMap(readingsOf);
  // With no constraint to make it, a model seldom puts quotes round a one-word answer.
  if (spans.length === 0 && !isCutOff && schema instanceof z.ZodEnum) readings.push(bare);
  const results = readings.map((reading) => schema.safeParse(reading));
  const valid = results.find((result) => result.success);
  if (valid) return { value: valid.data };
  const issue = results[0]?.error?.issues[0];
  const problem = issue ? [...issue.path.map(String), issue.message].join(': ') : 'it held no complete JSON value';
  return { problem, isCutOff };
}
