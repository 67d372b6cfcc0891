import { diffArrays } from 'diff';
import { BULLET, changeOfLine, standsOnceIn, type TextChange } from '../../../core/pages/text-change';

/** A text of one line that is shorter than this is a value, and changing it is typing another. */
const SHORTEST_PROSE = 8;
/** With less of the old text left, it was replaced and not edited. */
const LEAST_SHARE_KEPT = 0.5;
const MAX_CHANGED_LINES = 400;

/** Puts a placeholder in the place of words that the user wrote, or of the `old` ones that they took out. */
export type Naming = (words: string, isOld?: boolean) => string;

const piecesOf = (words: string): string[] => words.match(/[\p{L}\p{M}\d]+(?:[.,:'’-][\p{L}\p{M}\d]+)*|./gsu) ?? [];

/** Two texts as what they share at the start, what each has of its own, and what they share at the end. */
function around(old: string, now: string): { lead: string; gone: string; come: string; tail: string } {
  const [a, b] = [piecesOf(old), piecesOf(now)];
  let [lead, tail] = [0, 0];
  while (lead < Math.min(a.length, b.length) && a[lead] === b[lead]) lead++;
  while (lead + tail < Math.min(a.length, b.length) && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const part = (pieces: string[], from: number, to?: number): string => pieces.slice(from, to).join('');
  return {
    lead: part(a, 0, lead),
    gone: part(a, lead, a.length - tail),
    come: part(b, lead, b.length - tail),
    tail: part(a, a.length - tail),
  };
}

/** The spaces around new words, and the bullet before them, belong to the text and not to the value. */
function withName(written: string, name: Naming): string {
  const words = written.trim();
  const start = written.indexOf(words) + (BULLET.exec(words)?.[0].length ?? 0);
  const end = written.trimEnd().length;
  return words ? written.slice(0, start) + name(written.slice(start, end)) + written.slice(end) : written;
}

interface Hunk {
  /** The first line of the old text that it changes, or that follows it. */
  at: number;
  gone: string[];
  come: string[];
}

function hunksOf(before: string[], after: string[]): Hunk[] | undefined {
  const parts = diffArrays(before, after, { maxEditLength: MAX_CHANGED_LINES });
  if (!parts) return undefined;
  const hunks: Hunk[] = [];
  let at = 0;
  let open: Hunk | undefined;
  for (const { added, removed, value } of parts) {
    if (!added && !removed) open = undefined;
    else if (!open) hunks.push((open = { at, gone: [], come: [] }));
    open?.[added ? 'come' : 'gone'].push(...value);
    if (!added) at += value.length;
  }
  return hunks;
}

/** `lines` is the text as it is when the change is made, in which a placeholder may stand for what was written. */
function changeFor({ at, gone, come }: Hunk, lines: string[], name: Naming): TextChange {
  const [old, now] = [gone.join('\n'), come.join('\n')];
  const standsOnce = (words: string): boolean => standsOnceIn(lines.join('\n'), words);
  const isAtEnd = lines.slice(at + gone.length).every((line) => !line.trim());
  if (gone.length === 0) {
    const added = withName(now, name);
    if (isAtEnd) return { find: '', replace: `\n${added}` };
    if (at === 0) return changeOfLine(lines, 0, [added, ...lines.slice(0, 1)]);
    return changeOfLine(lines, at - 1, [...lines.slice(at - 1, at), added]);
  }
  const joined = lines.toSpliced(at, gone.length, old);
  if (come.length === 0) {
    const named =
      old.trim() && standsOnce(at > 0 ? `\n${old}` : `${old}\n`) && withName(old, (words) => name(words, true));
    return named ? { find: at > 0 ? `\n${named}` : `${named}\n`, replace: '' } : changeOfLine(joined, at, []);
  }
  const { lead, gone: out, come: words, tail } = around(old, now);
  if (!out && !tail && isAtEnd) return { find: '', replace: withName(words, name) };
  if (out.trim() && standsOnce(out))
    return { find: withName(out, (each) => name(each, true)), replace: withName(words, name) };
  return changeOfLine(joined, at, [lead + withName(words, name) + tail]);
}

/**
 * The edits that turn one text into another, each tied to no more of the old text than it needs, so that they can be
 * made in a text that has changed elsewhere. Undefined where the user wrote the text anew.
 */
export function editsBetween(before: string, after: string, name: Naming): TextChange[] | undefined {
  const [old, now] = [before.trimEnd(), after.trimEnd()];
  const lines = before.split('\n');
  const hunks = hunksOf(old.split('\n'), now.split('\n'));
  if (!hunks) return undefined;
  const lost = hunks.map(({ gone, come }) => around(gone.join('\n'), come.join('\n')).gone).join('').length;
  const isProse = old.includes('\n') || old.split(/\s+/).length >= SHORTEST_PROSE;
  if (lost > 0 && (!isProse || 1 - lost / old.length < LEAST_SHARE_KEPT)) return undefined;
  let shift = 0;
  return hunks.map((hunk) => {
    const at = hunk.at + shift;
    const change = changeFor({ ...hunk, at }, lines, name);
    // A later change may be tied to these lines, which by then hold the values of its own run.
    const { lead, come, tail } = around(hunk.gone.join('\n'), hunk.come.join('\n'));
    lines.splice(at, hunk.gone.length, ...(hunk.come.length > 0 ? [lead + withName(come, name) + tail] : []));
    shift += Number(hunk.come.length > 0) - hunk.gone.length;
    return change;
  });
}
