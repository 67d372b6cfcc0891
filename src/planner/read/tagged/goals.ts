import pluralize from 'pluralize';
import type { Role, TaggedRequest } from '../../../core/models/tagged-request';
import { onlyReads, type SiteGoal, siteGoal } from '../../../core/pages/site-goal';
import { wordsOf } from '../../../lib/words';
import { NAMING } from '../../page/names';
import { QUOTED } from '../../words/quotes';
import { saysAllBefore } from '../model/left-out';
import { type Part, valuesAmong } from './values';

const VERBS = { go: 'open', search: 'search', ask: '', create: 'create' };
const QUOTABLE: Role[] = ['record', 'value', 'old', 'new'];

const PARTS_RECORDS = /[,;&+/]|\b(?:and|or|plus)\b/;
const WORDS_SKIPPED_IN_A_NAME = 2;

/** A quotation is one part, and so is a name, wherever the tagger cut it. */
function partsOf({ marks }: TaggedRequest, request: string): Part[] {
  const quotations = [...request.matchAll(QUOTED)].map(({ 0: { length }, index }) => ({
    start: index + 1,
    end: index + length - 1,
  }));
  const parts: Part[] = [];
  for (const mark of marks) {
    const around = quotations.find(({ start, end }) => start <= mark.start && mark.start < end);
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

/** The goal of a tagged request, and then any second deed on its record. Empty where a part is missing. */
export function goalsTagged(tagged: TaggedRequest, request: string, isHere: boolean): SiteGoal[] {
  const { kind, word, types } = tagged;
  if (kind === 'other') return [];
  const parts = partsOf(tagged, request);
  const all = (...roles: Role[]): string[] => parts.flatMap(({ role, words }) => (roles.includes(role) ? words : []));
  const [own = '', said, place] = [all('action')[0]?.toLowerCase(), all('type')[0], all('place')[0]];
  const many = (kind === 'act' || kind === 'change') && areAllMeant(tagged, all('record'), request);
  // Of one record, the further descriptions stay unread, to tell it from its namesakes.
  const isCondition = many || kind === 'search' || word === 'count';
  const name = [all('record').join(', '), ...(isCondition || !all('record')[0] ? all('qualifier') : [])]
    .join(' ')
    .trim();
  const isSection = kind === 'go' && !name;
  const goal = siteGoal({
    kind,
    many,
    name,
    place,
    verb: kind === 'act' || kind === 'change' || kind === 'edit' ? word || own : VERBS[kind],
    noun: said === undefined ? types[0] : isSection ? said : pluralize.singular(said),
    isHere: isHere && !name && !many && !place,
    values: valuesAmong(parts),
    about: kind === 'ask' ? word || own : all('part')[0],
    old: all('old')[0],
    new: all('new')[0],
  });
  const hasOneOfEach = (['old', 'new'] as const).every((role) => all(role).length <= 1);
  if (!isWhole(goal) || !hasOneOfEach) return [];
  const title = goal.values.find(({ field }) => NAMING.test(field))?.value ?? name;
  const deeds = parts.filter(({ role }) => role === 'then');
  return [
    goal,
    ...deeds.map(({ label, words }) =>
      siteGoal({ kind: 'act', verb: label || words.split(' ')[0], noun: goal.noun, many, name: title, isHere: !title }),
    ),
  ];
}
