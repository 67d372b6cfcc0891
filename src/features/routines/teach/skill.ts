import { hostOf, originOf, toWebAddress } from '../../../lib/address';
import type { Recipe, Shape } from '../../../core/routines/recipe';
import type { Routine, RoutineStep } from '../../../core/routines/routine';
import type { SiteGoal } from '../../../core/pages/site-goal';
import { en } from '../../../planner/lexicons/en';
import { Phrase } from '../../../planner/words/phrase';
import { identifierWords } from '../../../planner/words/terms';
import { isRecorded, targetsOf } from '../targets';
import { PLACEHOLDER } from '../parameters';
import { findSpan, isCommon, shapeOf, type Span, stemsOf, type Token, tokensOf } from './spans';
import { areAlike, DELETES, MAKES, MAY_MAKE, NAMING, SMALL, TURNS_OFF, undone } from './vocabulary';
import { elementOf, isOnOneRecord, isSearch, setsField } from './way';

const WORDS_TO_THE_KIND = 3;

/** A parameter, as a request may give it. */
export interface Slot {
  name: string;
  shape: Shape;
  /** It says which record is meant, and is written nowhere. */
  isRecord: boolean;
  /** It picks among a list's options, so a wrong one is refused by the page. */
  isChoice: boolean;
  /** The stems of its field's name. */
  labels: string[];
  /** The word before it in the taught sentence. */
  lead?: string;
  example?: string;
}

/** What a routine or recipe does, in the terms in which a request is held against it. All its words are stems. */
export interface Skill {
  routine: Routine | Recipe;
  wordings: [string, ...string[]];
  /** Where it begins: an address, or the pattern of the page that it works on. */
  start: string;
  slots: Slot[];
  /** The kind of record. */
  nouns: string[];
  /** The taught sentence's words that are no field, kind or deed. */
  remarks: string[];
  /** What it does besides setting its values. A request must have a word of each. */
  deeds: string[][];
  own: string[];
  /** The names of the controls that it passes over. */
  rivals: Set<string>;
  makes: boolean;
  takesOff: boolean;
  /** It always works on one record, which its sentence does not name. */
  hidesItsRecord: boolean;
}

export const isRecipe = (routine: Routine | Recipe): routine is Recipe => 'shapes' in routine;

const contentOf = (words: string): string[] =>
  tokensOf(words).flatMap((token) =>
    isCommon(token) && !DELETES.has(token.stem) ? [] : (undone(token.stem) ?? token.stem),
  );

/** The kind of record: the last part of its list's address that the request says too, or else the last one. */
export function nounOf(request: string, list: string): string {
  const parts = tokensOf(list.replace(originOf(list), '').replace(/[^?&=]*=|\.\w+(?=\?|$)/g, ' ')).filter(
    (token) => /^\p{L}{3,}$/u.test(token.word) && !isCommon(token),
  );
  const said = stemsOf(request);
  return (parts.findLast(({ stem }) => said.includes(stem)) ?? parts.at(-1))?.word ?? '';
}

/** Whether the words ask for a new record of a kind, as "add a customer" does and "add a phone number" does not. */
export function makesOne(tokens: Token[], nouns: string[]): boolean {
  return tokens.some(
    (_, at) =>
      isMaking(tokens, at) &&
      tokens.slice(at + 1, at + 1 + WORDS_TO_THE_KIND).some(({ stem }) => nouns.some((noun) => areAlike(noun, stem))),
  );
}

export function isMaking(tokens: Token[], at: number): boolean {
  const stem = tokens[at]?.stem;
  if (stem === undefined) return false;
  return MAKES.has(stem) || (MAY_MAKE.has(stem) && /^(?:an?|new|me|up)$/.test(tokens[at + 1]?.word ?? ''));
}

export const isTakingOff = ({ word, stem }: Token): boolean =>
  DELETES.has(stem) || TURNS_OFF.has(word) || undone(stem) !== undefined;

/** A routine that was never given a sentence has its name, in which its defaults are the values. */
function wordingOf({ name, parameters }: Routine): string {
  const found: (Span & { name: string })[] = [];
  for (const parameter of parameters) {
    const span = findSpan(name, parameter.default ?? '', found);
    if (span) found.push({ ...span, name: parameter.name });
  }
  return found
    .sort((a, b) => b.start - a.start)
    .reduce((words, span) => `${words.slice(0, span.start)}{{${span.name}}}${words.slice(span.end)}`, name);
}

function slotsOf(routine: Routine | Recipe, wording: string): Slot[] {
  const slots = routine.parameters.map(({ name, default: example }): Slot => {
    const placeholder = `{{${name}}}`;
    const using = routine.steps.filter(({ input }) => JSON.stringify(input).includes(placeholder));
    const fields = using
      .filter(setsField)
      .filter(({ input }) => JSON.stringify([input.value, input.fields, input.replace]).includes(placeholder));
    const isPicked = using.length === 1 && using[0]?.action === 'clickElement';
    const isRecord =
      fields.length === 0 &&
      !isPicked &&
      using.some((step) => step.action === 'explore' || (!isSearch(step) && !step.input.url));
    const at = wording.indexOf(placeholder);
    return {
      name,
      example,
      shape: (isRecipe(routine) && routine.shapes[name]) || shapeOf(example ?? ''),
      isRecord,
      isChoice: isPicked || fields.some(({ action }) => action === 'selectOption'),
      labels: isRecord
        ? []
        : stemsOf(identifierWords([name, ...fields.map((step) => elementOf(step)?.name)].join(' '))),
      lead:
        at < 0 ? undefined : /(\p{L}+)\W*$/u.exec(wording.slice(0, at).replace(PLACEHOLDER, ' 0 '))?.[1]?.toLowerCase(),
    };
  });
  const placeOf = ({ name }: Slot): number => (wording + `{{${name}}}`).indexOf(`{{${name}}}`);
  return slots.sort((a, b) => placeOf(a) - placeOf(b));
}

/** The words on each control that does something of its own: a button, a box, an option that is always chosen. */
function controlsOf(steps: RoutineStep[]): string[][] {
  return steps.flatMap((step) => {
    const { value, read } = step.input as { value?: string; read?: SiteGoal };
    if (step.action === 'selectOption') return value?.includes('{{') ? [] : [contentOf(value ?? '')];
    const [target] = targetsOf(step.input);
    const name =
      read?.about ?? (typeof target === 'string' ? target : isRecorded(target) && !target.text && target.recorded.name);
    return name && step.action !== 'fillForm' && step.action !== 'editText' ? [contentOf(name)] : [];
  });
}

/** A recording that nobody has named is told by its first deed, or by the link that leads to its empty form. */
function toldBy(steps: RoutineStep[], slots: Slot[]): string {
  const isOwn = ({ input }: RoutineStep): boolean => !JSON.stringify(input).includes('{{');
  const names = steps.filter((step) => isOwn(step) && !isSearch(step)).map((step) => elementOf(step)?.name ?? '');
  if (slots.some(({ isRecord }) => !isRecord))
    return names.find((name) => /^(?:add|new|create)\b/i.test(name) && !slots.some(({ isRecord }) => isRecord)) ?? '';
  const afterRecord = steps.slice(steps.findLastIndex((step) => !isOwn(step)) + 1);
  return afterRecord.map((step) => elementOf(step)?.name ?? '').find((name) => contentOf(name).length > 0) ?? '';
}

/** Undefined for one that works on no site, or that the user has given no sentence. */
export function skillOf(routine: Routine | Recipe): Skill | undefined {
  const { steps } = routine;
  const wordings = routine.wordings ?? [wordingOf(routine)];
  const [first] = steps;
  const start = typeof first?.input.url === 'string' ? toWebAddress(first.input.url) : first?.page;
  const [wording] = wordings;
  if (!wording || !start) return undefined;

  const slots = slotsOf(routine, wording);
  const isUnnamed = !routine.wordings && routine.name.includes(hostOf(start));
  const sentence = isUnnamed ? toldBy(steps, slots) : wording.replace(PLACEHOLDER, ' ');
  const tokens = tokensOf(sentence);
  const labels = slots.flatMap((slot) => slot.labels);
  const hasRecord = slots.some(({ isRecord }) => isRecord);
  const address = nounOf(sentence, (isUnnamed && steps.find(setsField)?.page) || start);
  const made = tokens.find(
    (token, at) =>
      !isCommon(token) && !NAMING.has(token.stem) && tokens.slice(0, at).some((_, i) => isMaking(tokens, i)),
  );
  const [kind] = stemsOf(address);
  const isMadeHere = made && !hasRecord && !(kind && stemsOf(sentence).includes(kind));
  const nouns = isMadeHere ? [made.stem] : stemsOf(address);
  const isOfNeither = (stem: string): boolean => ![...labels, ...nouns].some((known) => areAlike(known, stem));
  const said = contentOf(sentence).filter((stem) => isOfNeither(stem) && !NAMING.has(stem) && !TURNS_OFF.has(stem));
  const controls = controlsOf(steps).map((stems) => stems.filter(isOfNeither));
  const deeds = said.flatMap((stem) => {
    const named = controls.filter((stems) => stems.some((other) => areAlike(other, stem)));
    return named.length > 0 || DELETES.has(stem)
      ? [[stem, ...named.flat().filter((other) => !/^(?:select|mark)$/.test(other))]]
      : [];
  });
  const makes = makesOne(tokens, nouns) || (!hasRecord && tokens.some((_, at) => isMaking(tokens, at)));
  // Where nothing on the page has the sentence's words, or no value says which record it is about, they all count.
  const isUnanchored = deeds.length === 0 && slots.every(({ isRecord }) => isRecord);
  if (isUnanchored || (!isUnnamed && !hasRecord && !makes)) deeds.push(...said.map((stem) => [stem]));

  const own = [
    ...wordings.flatMap((each) => contentOf(each.replace(PLACEHOLDER, ' '))),
    ...labels,
    ...nouns,
    ...controls.flat(),
    ...stemsOf(start),
  ];
  const elements = steps.flatMap((step) => elementOf(step) ?? []);
  return {
    routine,
    wordings: [wording, ...wordings.slice(1)],
    start,
    slots,
    nouns,
    remarks: isUnnamed ? [] : said.filter((stem) => !deeds.flat().includes(stem)),
    deeds,
    own,
    rivals: new Set(
      elements
        .flatMap(({ peers }) => peers?.names ?? [])
        .flatMap(stemsOf)
        .filter((stem) => !SMALL.has(stem)),
    ),
    makes,
    takesOff:
      tokens.some(isTakingOff) ||
      Phrase.of(sentence).has(en.sentence.negation) ||
      (slots.every(({ isRecord }) => isRecord) && steps.some(({ input }) => input.checked === false)),
    hidesItsRecord: !routine.wordings && !hasRecord && !makes && steps.some(isOnOneRecord),
  };
}
