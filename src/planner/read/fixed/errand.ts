import { describe, exceptionIn, isSelective } from '../../page/description';
import { type Fact, factsOf } from '../../words/facts';
import type { Instruction } from './instructions';
import { parts, says, splitList, unseal } from '../../words/sealed';
import { COUNT, countOf } from '../../../lib/numbers';

/** A request as a verb, the thing that it is done to, and the values that it needs. */
export interface Errand {
  words: string;
  /** What the page may call the thing to do, the likeliest first. */
  verbs: string[];
  /** The words of a phrase that stands for a verb, such as "get rid of". */
  wording: string;
  facts: Fact[];
  /** The facts that may name a row or a card, the likeliest first. */
  subjects: Fact[];
  /** Subjects that follow a comma or an "and": each is a row of its own. */
  listed: Fact[];
  quantities: Map<Fact, number>;
  recipient?: Fact;
  /** Words that pick rows by rank or number: "the cheapest flight", "all posts by Ada". */
  selection?: string;
  /** It is about the thing that an earlier clause found. */
  refersBack: boolean;
  /** Its verb is done to something that exists, so a name in it is never a value for a form in sight. */
  needsRow: boolean;
  /** Its verb hands the page a value, so the only field in sight will do for it. */
  provides: boolean;
  /** Its verb picks among what the page offers, as "book" does. */
  picks: boolean;
  /** Its verb makes something, so a New or Compose button leads to its form. */
  creates: boolean;
  /** Its form is to be sent, not only filled in. */
  sends: boolean;
}

const GIVING = /^(?:send|sent|give|given|forward|forwarded|pass|passed|share|shared)$/;
const WANTING = /^(?:wants?|needs?|is|would|asked|expects)$/;
const ACQUIRING = /^(?:buy|order|get|grab|take)$/;
const ON_A_ROW =
  /^(?:delete|remove|trash|archive|cancel|star|bookmark|mark|flag|like|follow|unfollow|block|mute|report|download|reply|respond|forward|approve|reject|call)$/;
const PROVIDING =
  /^(?:use|try|give|provide|search|find|look|filter|fill|complete|register|subscribe|sign|log|apply|add|create|send|submit|post|answer|rate|my)$/;
const ONLY_FILLING = /^(?:fill|complete|set|my|the|i|i['’]m)$/;
const CHANGING = /^(?:change|update|set|switch|rename|make|assign)$/;
const PICKING = /^(?:choose|pick|select|book|reserve|take)$/;
const CREATING = /^(?:add|create|make|new|write|compose|send|email|schedule|start)$/;

/** "A table for four", "two guests". */
const SPELT_OUT = new RegExp(
  String.raw`(?<= for )(?:${COUNT})\b|\b(?:${COUNT})(?= (?:\p{Ll}+s|people|children)\b)`,
  'gu',
);

/** Wordings, and what a page calls the control for each. */
const OTHER_VERBS: [wording: string, verbs: string[]][] = [
  ['(?:get rid of|throw (?:away|out)) .+|(?:take|get) .+ (?:out of|off) .+|(?:move|put) .+ (?:trash|bin)', ['delete']],
  ['put .+ (?:in|into|on) .+', ['add']],
  ['(?:sign (?:me |us )?up|register) (?:for|to) .+', ['signup', 'register', 'subscribe', 'join']],
  ['(?:choose|pick|select) .+', ['select', 'choose', 'start', 'subscribe', 'upgrade', 'book']],
  ['(?:set|update) .+ to .+', ['update', 'edit']],
  ['(?:reject|decline|deny) .+', ['reject', 'decline', 'deny']],
  ['(?:accept|approve) .+', ['accept', 'approve', 'confirm']],
  ['(?:make|set) .+ default', ['default']],
  ['make a copy of .+|duplicate .+', ['duplicate', 'clone', 'copy']],
  ['move .+', ['move', 'transfer']],
  ['tell .+', ['reply', 'message']],
];

const otherVerbFor = (clause: string): [string, string[]] | undefined =>
  OTHER_VERBS.find(([wording]) => parts(clause, `(${wording})`).length > 0);

/** Above zero for whom a thing comes from, below zero for whom it goes to. */
function origin({ before, after }: Fact): number {
  const [previous = '', next = ''] = [before.at(-1), after[0]];
  if (/^(?:from|by|of|about|named|called)$/.test(previous) || /^(?:['’]s|sent|wrote|posted)$/.test(next)) return 2;
  if (previous === 'to' || previous === 'with' || GIVING.test(previous)) return -2;
  return WANTING.test(next) ? -1 : 0;
}

const isContent = (fact: Fact): boolean =>
  !fact.loose &&
  origin(fact) === 0 &&
  fact.before.slice(-2).some((word) => /^(?:saying|says|text|message|comment|note|them)$/.test(word));

function verbsOf({ verb, clause }: Instruction, isPassedOn: boolean): string[] {
  const [marked] = parts(clause, String.raw`(?:mark|flag|tag|set) .+ as (?:an? )?(\p{L}+)`);
  const [participle] = parts(clause, String.raw`.*(?:\b(?:be|get) |^(?=the |i want ).* (?=\p{L}+ed$))(\p{L}+ed)\b.*`);
  const [particle] = parts(clause, String.raw`\p{L}+ (?:me |us )?(in|out|up|on|off)\b.*`);
  const verbs = [
    marked,
    participle,
    particle && verb + particle,
    particle && /^(log|sign)$/.test(verb) ? undefined : verb,
  ];
  if (isPassedOn) return ['forward', 'share'];
  const other = otherVerbFor(clause);
  if (other) return other[1].includes(verb) ? [verb, ...other[1]] : other[1];
  return ACQUIRING.test(verb) ? [verb, 'buy', 'add', 'select'] : verbs.filter((word) => word !== undefined);
}

function selectionOf(object: string): string | undefined {
  const [all, spared] = exceptionIn(object);
  if (all && spared) {
    const [names = spared] = parts(spared, String.raw`(.+?) (?:to|as|saying)\b.*`);
    const selection = selectionOf(all);
    return selection && describe(selection).count === 'all' ? `${selection} except ${names}` : undefined;
  }
  const [thing = object] = parts(object, String.raw`(?:from |to )?(.+?)(?: (?:to|as|saying)\b.*)?`);
  if (/^all$/i.test(thing)) return 'everything';
  const description = describe(thing);
  if (description.extreme) return /\b(?:from|on)\b/.test(thing) ? thing.replace(/ (?:from|on)\b.*/, '') : thing;
  return isSelective(description) &&
    (typeof description.count !== 'number' || description.place || /\b(?:first|top)\b/.test(thing))
    ? thing
    : undefined;
}

/** A count of something that a form has a field for, as in "3 copies", is a value and picks no rows. */
export function errandOf(instruction: Instruction, isFieldName = (_words: string): boolean => false): Errand {
  const { clause, object } = instruction;
  const verb = instruction.verb.replace(/ .*/, '');
  const [counting] = parts(object, String.raw`(?:${COUNT}) (\p{L}+).*`);
  const selection = counting && isFieldName(counting) ? undefined : selectionOf(object);

  const [each, eachList] = parts(
    object,
    String.raw`(${COUNT}) (?:of )?each(?: of)?(?: (?:the |these )?\p{L}+)?:? (.+)`,
  );
  if (each && eachList) {
    const things = splitList(eachList)
      .map((thing) => `${each} ${thing}`)
      .join(', ');
    return errandOf({ ...instruction, object: things, clause: `${verb} ${things}` });
  }
  // A count in front of a name is a quantity, not part of the name.
  const counted = new RegExp(
    String.raw`(?<=^(?:add|order|buy|get|put) (?:.*(?:,|\band) )?)(${COUNT}) (?:x |(?:of (?:the )?))?(?!to\b)(\S+)`,
    'giu',
  );
  const counts = selection ? [] : [...clause.matchAll(counted)];
  const uncounted = counts.length > 0 ? clause.replace(counted, '$2') : clause;
  const facts = factsOf(selection ? uncounted : uncounted.replace(SPELT_OUT, (count) => String(countOf(count))));
  const quantities = new Map(
    counts.flatMap(([, count = '', first = '']) =>
      facts
        .filter(({ value }) => value.startsWith(unseal(first).replace(/,$/, '')))
        .slice(0, 1)
        .map((fact): [Fact, number] => [fact, countOf(count)]),
    ),
  );

  const people = facts.filter((fact) => !fact.loose && !isContent(fact)).sort((a, b) => origin(b) - origin(a));
  const refersBack =
    /^(?:(?:to|on) )?(?:it|them|that|this)\b|^to \S+$/i.test(object) &&
    (says(object, 'it|them|that|this') || GIVING.test(verb));
  const hasSomethingToPass = people.length > (refersBack ? 0 : 1) && !facts.some(isContent);
  const isPassedOn =
    hasSomethingToPass &&
    (clause
      .toLowerCase()
      .split(' ')
      .some((word) => GIVING.test(word)) ||
      (facts[0]?.before.length === 0 && origin(facts[0]) === -1));
  const recipient = isPassedOn ? people.at(-1) : undefined;
  if (recipient) recipient.before = ['to'];
  const isNewValue = ({ before }: Fact): boolean => CHANGING.test(verb) && before.at(-1) === 'to';
  const subjects = [...people, ...facts.filter(({ loose }) => loose)].filter(
    (fact) => fact !== recipient && !isNewValue(fact),
  );
  const verbs = verbsOf({ ...instruction, verb }, isPassedOn);
  return {
    words: unseal(clause),
    verbs,
    wording: otherVerbFor(clause)?.[0].replace(/[^a-z]+/g, ' ') ?? '',
    facts,
    subjects,
    listed: subjects.filter((fact) => fact !== facts[0] && fact.before.every((word) => /^(?:the|a|an)$/.test(word))),
    quantities,
    recipient,
    selection,
    refersBack,
    needsRow:
      (isPassedOn && people[0] && origin(people[0]) > 0 && people.length === 2) ||
      ON_A_ROW.test(verb) ||
      verbs[0] === 'delete',
    provides: PROVIDING.test(verb),
    picks: PICKING.test(verb),
    creates: CREATING.test(verb),
    sends: !ONLY_FILLING.test(verb) || isPassedOn || /^i (?:want|need|would like) /i.test(clause),
  };
}
