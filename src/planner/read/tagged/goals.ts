import pluralize from 'pluralize';
import type { Mark, Role, TaggedRequest } from '../../../core/models/tagged-request';
import { onlyReads, type SiteGoal, siteGoal, type SiteKind } from '../../../core/pages/site-goal';
import { wordsOf } from '../../../lib/words';
import { NAMING } from '../../page/names';
import { Phrase } from '../../words/phrase';
import { QUOTED } from '../../words/quotes';
import { saysAllBefore } from '../model/left-out';
import { type Part, valuesAmong } from './values';

const VERBS = { go: 'open', search: 'search', ask: '', create: 'create' };
const QUOTABLE: Role[] = ['record', 'value', 'old', 'new'];

/** A name with its namespace, as `team:rota`. */
const PATH = /(?<!\S)\p{Ll}[\w-]*(?::\p{Ll}[\w-]*)+/gu;
const PARTS_RECORDS = /[,;&+/]|\b(?:and|or|plus|also|as well as)\b/i;
const FORBIDS = /(?:\b(?:dont|not?|never|without)|n['’]t)\b(?:(?! and | then )[^,.;])*$/i;
const WORDS_SKIPPED_IN_A_NAME = 2;

/** A quotation is one part, and so is a name, wherever the tagger cut it. */
function partsOf({ marks }: TaggedRequest, request: string): Part[] {
  const quotations = [...request.matchAll(QUOTED)].map(({ 0: { length }, index }) => ({
    start: index + 1,
    end: index + length - 1,
  }));
  const paths = [...request.matchAll(PATH)].map(({ 0: { length }, index }) => ({ start: index, end: index + length }));
  const parts: Part[] = [];
  for (const mark of marks) {
    const isAround = ({ start, end }: Pick<Mark, 'start' | 'end'>): boolean => start <= mark.start && mark.start < end;
    if (mark.role === 'type' && paths.some(isAround)) continue;
    const around = [...quotations, ...paths].find(isAround);
    const { start, end } = around && QUOTABLE.includes(mark.role) ? around : mark;
    const last = parts.at(-1);
    if (last && start < last.end) continue;
    const between = request.slice(last?.end, start);
    const record = mark.role === 'record' ? parts.findLast(({ role }) => role === 'record') : undefined;
    const isMoreOfIt = record !== undefined && !PARTS_RECORDS.test(request.slice(record.end, start));
    if (isMoreOfIt && record === last && wordsOf(between).length <= WORDS_SKIPPED_IN_A_NAME)
      Object.assign(record, { end, words: request.slice(record.start, end) });
    else
      parts.push({ ...mark, role: isMoreOfIt ? 'qualifier' : mark.role, start, end, words: request.slice(start, end) });
  }
  return parts;
}

function isWhole({ kind, verb, name, noun, values, about, old, new: words }: SiteGoal): boolean {
  if (kind === 'act') return verb !== '';
  if (kind === 'edit') return verb === 'remove' ? Boolean(old || about) : words !== '';
  return onlyReads({ kind }) ? Boolean(name || noun) : values.length > 0;
}

/** Records that are named one by one are each looked for, though the request goes on to call them all. */
function areAllMeant({ many }: TaggedRequest, [first = '', second]: string[], request: string): boolean {
  return saysAllBefore(first, request) || (many && second === undefined);
}

/** "Supplier details" are a supplier's. */
function kindAmong(said: string, [likeliest = '']: string[]): string {
  const [own] = /^[a-z]+$/.test(likeliest) ? Phrase.of(said).cut(`${likeliest}s?`) : [];
  return own && own.text !== said ? `${own.text} ${likeliest}`.trim() : pluralize.singular(said);
}

function goalOf(tagged: TaggedRequest, kind: SiteKind, parts: Part[], request: string, isHere: boolean): SiteGoal {
  const { word, types } = tagged;
  const all = (role: Role): string[] => parts.flatMap((part) => (part.role === role ? part.words : []));
  const [own = '', said, place] = [all('action')[0]?.toLowerCase(), all('type')[0], all('place')[0]];
  const records = all('record');
  const many = (kind === 'act' || kind === 'change') && areAllMeant(tagged, records, request);
  // Of one record, the further descriptions stay unread, to tell it from its namesakes.
  const isCondition = many || kind === 'search' || word === 'count' || records.length === 0;
  const name = [records.join(', '), ...(isCondition ? all('qualifier') : [])].join(' ').trim();
  const isSection = kind === 'go' && !name;
  return siteGoal({
    kind,
    many,
    name,
    place,
    verb: kind === 'act' || kind === 'change' || kind === 'edit' ? word || own : VERBS[kind],
    noun: said === undefined ? types[0] : isSection ? said : kindAmong(said, types),
    isHere: isHere && !name && !many && !place,
    values: valuesAmong(parts),
    about: kind === 'ask' ? word || own : all('part')[0],
    old: all('old')[0],
    new: all('new')[0],
  });
}

/** In "the mug is 60 and the jug 24", each record has the value that follows it. */
function byRecord(parts: Part[]): Part[][] {
  const line = parts.filter(({ role }) => role === 'record' || role === 'value');
  if (!/^(?:record,value,){2,}$/.test(line.map(({ role }) => `${role},`).join(''))) return [parts];
  return line.flatMap((record, i) =>
    record.role === 'record'
      ? [parts.filter((part) => !line.includes(part) || part === record || part === line[i + 1])]
      : [],
  );
}

/** A goal has room for one of each. Two of one field in a change are likelier to be a slip than meant for two fields. */
function hasNoRivals({ kind, values }: SiteGoal, parts: Part[]): boolean {
  const single: Role[] = kind === 'create' ? ['type'] : ['old', 'new'];
  const fields = kind === 'change' ? values.map(({ field }) => field).filter(Boolean) : [];
  return (
    single.every((role) => parts.filter((part) => part.role === role).length <= 1) &&
    new Set(fields).size === fields.length
  );
}

/** The goals of a tagged request: one for each record with its own value, then any second deed. Empty where a part is missing. */
export function goalsTagged(tagged: TaggedRequest, request: string, isHere: boolean): SiteGoal[] {
  const { kind } = tagged;
  if (kind === 'other') return [];
  const parts = partsOf(tagged, request);
  const goals = byRecord(parts).map((own) => goalOf(tagged, kind, own, request, isHere));
  if (!goals.every((goal) => isWhole(goal) && hasNoRivals(goal, parts))) return [];
  const isForbidden = ({ start }: Part): boolean =>
    FORBIDS.test(request.slice(parts.findLast(({ end }) => end <= start)?.end, start));
  const verbs = parts
    .filter((part) => part.role === 'then' && !isForbidden(part))
    .map(({ label, words }) => label || words.split(' ')[0]);
  // Saving is part of every write.
  const deeds = [...new Set(verbs)].filter((verb) => kind === 'act' || verb !== 'save');
  return goals.flatMap((goal) => {
    const name = goal.values.find(({ field }) => NAMING.test(field))?.value ?? goal.name;
    const record = { noun: goal.noun, place: goal.place, many: goal.many, name, isHere: !name };
    return [goal, ...deeds.map((verb) => siteGoal({ kind: 'act', verb, ...record }))];
  });
}
