import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { crc32 } from 'node:zlib';

const FOLDER = resolve(import.meta.dirname, '../../fixtures/requests');
const ROLES = { r: 'record', q: 'qualifier', t: 'type', p: 'place', a: 'action', f: 'field', v: 'value' };
const MARK = /\[(\w+)(?::([\w-]+))? ([^[\]]+)\]/;
const ONE_HELD_OUT_IN = 30;

const unlessNone = (word) => (word === '-' || word === 'other' ? '' : word.toLowerCase());

/** A line as its head and its `pieces`, each of which has `words`, and a `role` and `label` if it is marked. */
export function parseMarked(line) {
  const [, kind, word, type, marked] = /^(\S+) (\S+) (\S+) \| (.+)$/.exec(line);
  const pieces = marked.split(/(\[[^\]]+\])/).map((piece) => {
    const [, mark, label = '', words = piece] = MARK.exec(piece) ?? [];
    return { words, role: ROLES[mark] ?? mark ?? '', label: unlessNone(label) };
  });
  // What the user has said outright need not be known beforehand, so that any verb can be read.
  const isSaid = pieces.some(({ role, words }) => role === 'action' && words.toLowerCase() === word.toLowerCase());
  return { kind, word: isSaid ? '' : unlessNone(word), type: unlessNone(type), pieces };
}

export const textOf = ({ pieces }) => pieces.map(({ words }) => words).join('');

export function marksOf({ pieces }) {
  let end = 0;
  return pieces
    .map(({ words, role, label }) => ({ role, start: end, end: (end += words.length), label }))
    .filter(({ role }) => role);
}

/** The tagger is never trained on those that are `heldOut`. */
export function markedRequests() {
  const all = readdirSync(FOLDER)
    .filter((file) => file.endsWith('.txt'))
    .flatMap((file) => readFileSync(join(FOLDER, file), 'utf8').split('\n').filter(Boolean))
    .map(parseMarked);
  // By its words and not its place, so that a request stays held out when others are added.
  const isHeldOut = (request) => crc32(textOf(request).toLowerCase()) % ONE_HELD_OUT_IN === 0;
  return { training: all.filter((request) => !isHeldOut(request)), heldOut: all.filter(isHeldOut) };
}

/** What a tagger that made no mistake would give. */
export const asTagged = (request) => ({
  kind: request.kind.replace('*', ''),
  many: request.kind.endsWith('*'),
  word: request.word,
  types: [request.type],
  marks: marksOf(request),
});
