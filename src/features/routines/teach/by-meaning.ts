import { type Encoder, similarity } from '../../../core/models/encoder';
import type { Arguments } from '../../../core/routines/routine';
import type { SiteGoal } from '../../../core/pages/site-goal';
import { en } from '../../../planner/lexicons/en';
import { Phrase } from '../../../planner/words/phrase';
import { Filler, type Filling } from './fill-slots';
import { isMaking, isTakingOff, makesOne, type Skill, type Slot } from './skill';
import { isCommon, isWords, opensSentence, stemsOf, type Token, tokensOf } from './spans';
import {
  ALTERS,
  areAlike,
  BEYOND,
  LOOKS,
  MAKES,
  NAMING,
  SETS,
  SHAPE_WORDS,
  SMALL,
  TURNS_OFF,
  undone,
} from './vocabulary';

/** The encoder puts "town" at 0.77 from "city" and "cost" at 0.74 from "price", but "country" at 0.54 and "discount" at 0.58. */
const SAME_FIELD = 0.63;
const MOST_UNKNOWN_WORDS = 4;

export interface Match {
  values: Arguments;
  /** Otherwise nothing speaks against it, but some of the request is not accounted for. */
  isSure: boolean;
}

/** The words of a request that the encoder takes for the name of one of the skill's fields, each with that name's stem. */
export async function fieldSynonyms(
  request: string,
  skill: Skill,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<Map<string, string>> {
  const fields = skill.slots
    .filter(({ isRecord }) => !isRecord)
    .flatMap(({ name }) => tokensOf(name).filter((token) => !isCommon(token)));
  const words = tokensOf(request).filter(
    (token) =>
      !isCommon(token) &&
      /^\p{Ll}{3}/u.test(request.slice(token.start)) &&
      !skill.rivals.has(token.stem) &&
      !skill.own.includes(token.stem),
  );
  const vectors =
    fields.length > 0 &&
    words.length > 0 &&
    (await encoder.embed(
      [...words, ...fields].map(({ word }) => word),
      signal,
    ));
  if (!vectors) return new Map();
  const ofFields = vectors.slice(words.length);
  return new Map(
    words.flatMap(({ stem }, at) => {
      const vector = vectors[at];
      const field = vector && fields[ofFields.findIndex((other) => similarity(vector, other) >= SAME_FIELD)];
      return field ? [[stem, field.stem]] : [];
    }),
  );
}

/** One request held against one skill. */
class Comparison {
  private readonly filling: Filling;
  private readonly rest: Token[];
  /** The request without its values and courtesies. */
  private readonly phrase: Phrase;

  constructor(
    private readonly request: string,
    private readonly skill: Skill,
    private readonly synonyms: Map<string, string>,
    private readonly goal?: SiteGoal,
  ) {
    const polite = Phrase.of(request).places(en.sentence.courtesy);
    const isPolite = ({ start }: Token): boolean => polite.some(([from, to]) => from <= start && start < to);
    this.filling = new Filler(request, skill, (token) => this.isKnown(token) || isPolite(token), goal).fill();
    this.rest = this.filling.rest.filter((token) => !isPolite(token) || this.isKnown(token));
    const masked = [...this.filling.values.values()].reduce(
      (words, { start, end }) => words.slice(0, start) + '_'.repeat(end - start) + words.slice(end),
      request,
    );
    this.phrase = Phrase.of(masked);
  }

  match(): Match | undefined {
    if (this.filling.extra.length > 0 || this.isNoPlainOrder() || this.isAnotherKind() || !this.hasEvidence())
      return undefined;
    const unknown = this.rest.filter((token) => !this.isKnown(token));
    if (unknown.length > MOST_UNKNOWN_WORDS || unknown.some((token) => this.namesSomethingElse(token)))
      return undefined;
    const values = Object.fromEntries([...this.filling.values].map(([{ name }, { text }]) => [name, text]));
    return { values, isSure: unknown.every((token) => this.isAside(token)) && !this.isInDoubt() };
  }

  private means({ stem }: Pick<Token, 'stem'>, known: string[]): boolean {
    const plain = this.synonyms.get(stem) ?? undone(stem) ?? stem;
    // Where the page has a control of that very name, a word is no synonym.
    const isRival = this.skill.rivals.has(plain);
    return known.some((other) => other === plain || (!isRival && areAlike(other, plain)));
  }

  private names(token: Token, { labels, shape }: Slot): boolean {
    const isShapeWord = SHAPE_WORDS[shape]?.has(token.stem) && !this.skill.rivals.has(token.stem);
    return (
      this.means(token, labels) ||
      isShapeWord ||
      (NAMING.has(token.stem) && labels.some((label) => areAlike(label, 'name')))
    );
  }

  private isKnown(token: Token): boolean {
    const { own, slots } = this.skill;
    const isGeneral = isCommon(token) || NAMING.has(token.stem) || TURNS_OFF.has(token.word) || BEYOND.has(token.word);
    return isGeneral || this.means(token, own) || slots.some((slot) => this.names(token, slot));
  }

  private says(known: string[]): boolean {
    return this.rest.some((token) => this.means(token, known));
  }

  /** A question, a "don't", a condition, or more than one record or value. */
  private isNoPlainOrder(): boolean {
    const { phrase, request, skill, goal } = this;
    const { courtesy, question, politeQuestion, negation, condition, retraction } = en.sentence;
    const isQuestion =
      phrase.withoutOpening(courtesy).startsWith(question) ||
      (phrase.marks(/\?/g).length > 0 && !phrase.has(politeQuestion));
    const isRelative = [...this.filling.values].some(
      ([{ shape }, { start, end }]) =>
        shape === 'number' &&
        (/\b(?:by|add|take|up|another) \W?$|\+$/i.test(request.slice(0, start)) || /^\s*%/.test(request.slice(end))),
    );
    return (
      isQuestion ||
      isRelative ||
      phrase.without(courtesy).has(`${negation}, ${condition}, ${retraction}, \\w+n't, no longer`) ||
      this.rest.some(({ word, stem }) => BEYOND.has(word) && !skill.own.includes(stem)) ||
      Boolean(goal?.many || goal?.unsent)
    );
  }

  private isAnotherKind(): boolean {
    const { skill, rest } = this;
    const taught = stemsOf(skill.wordings.join(' '));
    const looks = rest.some(({ stem }, at) => LOOKS.has(stem) && !taught.includes(stem) && !isMaking(rest, at));
    if (looks || rest.some(isTakingOff) !== skill.takesOff) return true;
    if (skill.makes) return rest.some(({ stem }) => ALTERS.has(stem));
    // "Email Ada at this address" has the field's name for its verb.
    const record = [...this.filling.values].find(([{ isRecord }]) => isRecord)?.[1];
    const isUsedAsVerb = skill.slots.some(
      (slot) => !isWords(slot.shape) && rest[0] && rest[0].end + 1 === record?.start && this.names(rest[0], slot),
    );
    return isUsedAsVerb || makesOne(rest, skill.nouns);
  }

  /** The request says what the routine does: its deeds, and the kind that it makes or the field that it sets. */
  private hasEvidence(): boolean {
    const { skill, rest, goal } = this;
    const readVerb = tokensOf(goal?.kind === 'act' ? goal.verb : '');
    const hasDeed = (deed: string[]): boolean =>
      this.says(deed) ||
      readVerb.some((verb) => isTakingOff(verb) === skill.takesOff && this.means(verb, deed.slice(0, 1)));
    if (!skill.deeds.every(hasDeed)) return false;
    const fields = skill.slots.filter(({ isRecord }) => !isRecord);
    const typed = fields.filter((slot) => SHAPE_WORDS[slot.shape] && this.filling.values.has(slot));
    if (skill.makes)
      return (
        (rest.some((_, at) => isMaking(rest, at)) || goal?.kind === 'create') &&
        (this.says(skill.nouns) || typed.length > 1)
      );
    if (fields.length === 0) return skill.deeds.length > 0;
    const sets = rest.some(({ stem }) => SETS.has(stem) && !MAKES.has(stem));
    const readFields = tokensOf(
      goal?.kind === 'create' ? '' : (goal?.values.map(({ field }) => field).join(' ') ?? ''),
    );
    return (
      skill.deeds.length > 0 ||
      (fields.length === 1 && skill.remarks.length > 0 && skill.remarks.every((remark) => this.says([remark]))) ||
      (sets && typed.length === fields.length) ||
      fields.some(
        (slot) =>
          [...rest, ...readFields].some((token) => this.names(token, slot)) ||
          (slot.isChoice && this.filling.values.get(slot)?.text.toLowerCase() === slot.example?.toLowerCase()),
      )
    );
  }

  /** Another control of the page, or what the reader took for the field, the kind or the place. */
  private namesSomethingElse({ stem, start }: Token): boolean {
    const { goal, skill, request } = this;
    const read = goal ? [goal.noun, goal.place, ...goal.values.map(({ field }) => field)] : [];
    const verbs = goal ? stemsOf(goal.verb) : [];
    const isSecondDeed = /\b(?:and|then|also) (?:\w+ ){0,2}$/i.test(request.slice(0, start));
    return skill.rivals.has(stem) || isSecondDeed || (stemsOf(read.join(' ')).includes(stem) && !verbs.includes(stem));
  }

  /** A reason or a turn of phrase, which a model has read without finding a deed, a field or a value in it. */
  private isAside(token: Token): boolean {
    const { goal, skill, request, rest } = this;
    if (!goal || skill.makes) return false;
    const next = rest.find(({ start }) => start === token.end + 1);
    const qualifies =
      next &&
      !SMALL.has(next.word) &&
      (this.means(next, skill.nouns) || skill.slots.some((slot) => this.names(next, slot)));
    const isVerb = opensSentence(request, token) || stemsOf(goal.verb).includes(token.stem);
    const ends = [...this.filling.values.values(), ...rest.filter((each) => this.means(each, skill.deeds.flat()))].map(
      ({ end }) => end,
    );
    const setsFields = skill.slots.some(({ isRecord }) => !isRecord);
    return !qualifies && token.start < Math.max(...ends) && !(isVerb && setsFields && goal.kind !== 'change');
  }

  private isInDoubt(): boolean {
    const { skill, filling, goal } = this;
    const lacksRecord = skill.slots.some((slot) => slot.isRecord && !filling.values.has(slot));
    // "Close the cooking stuff" may be about tabs.
    const isOnlyAVerb = filling.isByElimination && skill.slots.length === 1 && !this.says(skill.nouns);
    return skill.hidesItsRecord || this.phrase.has(en.sentence.hearsay) || (!goal && (lacksRecord || isOnlyAVerb));
  }
}

/**
 * Whether a request asks for what a routine does, in other words. Every value must find a slot, the routine's deed and
 * field must be named, and no other word may name something else. `goal` is a model's reading, where there is one.
 */
export function byMeaning(
  request: string,
  skill: Skill,
  synonyms: Map<string, string>,
  goal?: SiteGoal,
): Match | undefined {
  return new Comparison(request, skill, synonyms, goal).match();
}
