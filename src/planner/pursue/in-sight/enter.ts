import { UserError } from '../../../core/app/errors';
import { holdsSecretToken } from '../../../lib/secrets';
import { ROLE_WORD } from '../../page/kinds';
import { isEmpty, isField, isSecret, isTextField, isToggle } from '../../page/controls';
import { find, findRecords } from '../../page/find';
import { nameOf } from '../../page/names';
import { again, isShown, type Part, shownParts } from '../../page/tree';
import { labelledValues, numbersIn } from '../../page/values';
import { describe } from '../../page/description';
import { factsOf } from '../../words/facts';
import { isSealed, parts, quotationsIn, says, SEALED, splitList, unseal } from '../../words/sealed';
import { PRONOUN, type Skill, type Task } from './task';
import { text } from '../../widgets/text';
import { fieldsOf } from '../../page/forms';
import { fillFrom } from './forms';
import { locate, seek } from './locate';
import { isRepeatField, pairUp } from './match-fields';
import { ITS_OWN_LABEL, readValue, valueOn } from './read';
import { askWhich } from '../../widgets/which';
import { setValue } from '../../widgets/set-value';
import { stepTheOnly, stepWithButtons } from '../../widgets/steppers';

/** With less, the user is asked which field is meant. */
const CLEAR_PAIRING = 0.6;
const JOINT = /\s(?:into|in|inside|as|for|to|on|using)\s/gi;
const CASING =
  /,? (?:(?:but )?in |as |using |with )?(?:all )?(upper|lower|capital|small)[- ]?(?:case|letters|s)(?: letters)?\b/i;
const DESCRIBED = /^(?:[Tt]he|what|whatever|its|their|your|this|that|an?|any|some)\s|['’]s /;

export const takesValue = (part: Part): boolean => isField(part) || isToggle(part);

/** Splits "VALUE into FIELD" at the last joint that leaves a field on its right. */
function splitAtField({ exploration }: Task, object: string): [value: string, field?: string] {
  const cuts = [...object.matchAll(JOINT)]
    .reverse()
    .map(({ index, 0: joint }): [string, string] => [object.slice(0, index), object.slice(index + joint.length)]);
  const namesField = ([, field]: [string, string]): boolean =>
    find(exploration.page, field, isField).parts.length > 0 || says(field, `(?:${ROLE_WORD}|form)s?`);
  const afterQuotation = cuts.find(([value]) => isSealed(value));
  return afterQuotation ?? cuts.find(namesField) ?? cuts.find(([value]) => !DESCRIBED.test(value)) ?? [object];
}

/** The words to type: those given, those copied before, a memory, or something that the page shows. */
async function valueFor(task: Task, phrase: string): Promise<string> {
  if (!phrase || PRONOUN.test(phrase) || says(phrase, 'copied')) {
    if (task.copied === undefined) throw new UserError(text.nothingCopied(), 'missing-values');
    return task.copied;
  }
  const [literal] = parts(
    phrase,
    String.raw`(?:the )?(?:(?:following )?(?:text|words?|value|number|phrase|string|following):? )?(${SEALED}|-?\d\S*)`,
  );
  if (literal) return unseal(literal);
  task.exploration.used.push(unseal(phrase));
  if (/^my \p{L}/iu.test(phrase))
    return task.exploration.context.services.facts.valueOf(unseal(phrase), task.exploration.context);
  return DESCRIBED.test(phrase) ? readValue(task.exploration, phrase) : unseal(phrase);
}

/** With no field named: the one just clicked or filled, the only empty one, or the one whose kind suits the value. */
async function fieldFor(
  { exploration, subject }: Task,
  value: string,
  among = fieldsOf(exploration.page),
): Promise<Part> {
  const others = among.filter((field) => !value || field.value !== value);
  const preferences = [
    (field: Part) => field.key === subject?.key,
    isTextField,
    isEmpty,
    (field: Part) => isSecret(field) === holdsSecretToken(value),
    (field: Part) => exploration.isNew(field),
  ];
  const left = preferences.reduce(
    (kept, prefer) => (kept.some(prefer) ? kept.filter(prefer) : kept),
    others.length > 0 ? others : among,
  );
  const [first, second] = left;
  if (!first) throw new UserError(text.noField({ words: value }), 'not-found');
  if (!second) return first;
  const [pairing] = await pairUp(factsOf(`enter ${value}`).slice(0, 1), left, exploration.context.services.encoder);
  return pairing && pairing.score >= CLEAR_PAIRING
    ? pairing.field
    : askWhich(exploration, left, value, text.whichField({ words: value }));
}

async function fieldsFor(task: Task, phrase: string | undefined, value: string): Promise<Part[]> {
  const { exploration, thorough } = task;
  if (!phrase || PRONOUN.test(phrase) || /^the form$/i.test(phrase)) return [await fieldFor(task, value)];
  const { name, nth, place, count } = describe(phrase);
  const ofKind = name || nth || place ? undefined : find(exploration.page, phrase, isField).parts;
  if (ofKind?.length) return count ? ofKind : [await fieldFor(task, value, ofKind)];
  const fields = fieldsOf(exploration.page);
  // A page with one field leaves no doubt about what a loose name for it means, unless the field has a name of its own.
  if (fields.length === 1 && !fields.some(nameOf)) return fields;
  return (await locate(exploration, phrase, { fits: takesValue, thorough })).parts;
}

async function give(task: Task, fields: Part[], value: string): Promise<void> {
  const { exploration } = task;
  for (const field of fields) await setValue(exploration, (task.filled = field), value);
  const last = task.filled && again(exploration.page, task.filled);
  const next = last && fieldsOf(exploration.page).find(({ order }) => order > last.order);
  if (next && isSecret(last) && isSecret(next) && isEmpty(next) && isRepeatField(next))
    await setValue(exploration, next, value);
}

async function enterOne(task: Task, object: string): Promise<void> {
  const [casing, letters = ''] = CASING.exec(object) ?? [];
  const [valuePhrase, fieldPhrase] = /^(?:into|in) /i.test(object)
    ? ['', object.replace(/^\w+ /, '')]
    : splitAtField(task, casing ? object.replace(casing, '') : object);
  if (describe(valuePhrase).tests.length > 0)
    throw new UserError(text.noValue({ words: unseal(valuePhrase) }), 'not-found');
  const [label, labelled] = parts(
    valuePhrase,
    String.raw`(?:the|my|an?) (?!(?:text|value|words?|following)\b)([\p{L} -]+?)(?<! of| for):? (${SEALED}|SECRET_\d+)`,
  );
  const given = await valueFor(task, labelled ?? valuePhrase);
  const value = !casing ? given : /upper|capital/i.test(letters) ? given.toUpperCase() : given.toLowerCase();
  const isLabelOfField =
    label && !describe(fieldPhrase ?? '').count && find(task.exploration.page, label, isField).parts.length > 0;
  await give(task, await fieldsFor(task, isLabelOfField ? label : fieldPhrase, value), value);
}

/** Fills each empty field with what the page itself shows under the same label. False where it shows none. */
export async function fillFromPage(task: Task): Promise<boolean> {
  const { exploration } = task;
  const shown = shownParts(exploration.page).filter((part) => !isField(part));
  const known = fieldsOf(exploration.page)
    .filter(isEmpty)
    .flatMap((field) =>
      labelledValues(shown, nameOf(field))
        .filter(({ score }) => score > ITS_OWN_LABEL)
        .slice(0, 1)
        .map(({ value }) => ({ field, value })),
    );
  for (const { field, value } of known) {
    await setValue(exploration, field, exploration.read(value));
    task.filled = field;
  }
  return known.length > 0;
}

export const enter: Skill = async (task, { object, clause }) => {
  const { exploration } = task;
  const items = splitList(object);
  const holdsValue = (item: string): boolean => factsOf(`enter ${item}`).some(({ loose }) => !loose);
  if (items.length < 2 || describe(object).tests.length > 0) return enterOne(task, object);
  if (items.every((item) => splitAtField(task, item)[1])) {
    for (const item of items) await enterOne(task, item);
    return;
  }
  const isOneValue =
    !items.every(holdsValue) ||
    fieldsOf(exploration.page).length < 2 ||
    (quotationsIn(object).length === 0 && splitAtField(task, object)[1]);
  if (isOneValue) return enterOne(task, object);
  const { fields, left } = await fillFrom(
    exploration,
    factsOf(clause).filter(({ loose }) => !loose),
    unseal(clause),
  );
  if (left[0]) throw new UserError(text.noField({ words: left[0].value }), 'not-found');
  task.filled = fields.at(-1);
};

async function setOne(task: Task, target: string, valuePhrase: string): Promise<void> {
  const { exploration } = task;
  const value = DESCRIBED.test(valuePhrase)
    ? (valueOn(exploration.page, valuePhrase) ?? unseal(valuePhrase))
    : await valueFor(task, valuePhrase);
  const [number] = numbersIn(value);
  if (number !== undefined) {
    const field = await seek(exploration, target, { fits: takesValue });
    const row = field ? undefined : findRecords(exploration.page, describe(target).place ?? target).parts.find(isShown);
    if (await (row ? stepWithButtons(exploration, row, number) : stepTheOnly(exploration, unseal(target), number)))
      return;
  }
  await give(task, await fieldsFor(task, target, value), value);
}

/** "Set the width to 4 and the height to 9". */
export const set: Skill = async (task, { object }) => {
  const pairs = splitList(object).map((item) => parts(item, '(.+?) (?:to|as|at|=) (.+)'));
  const [target, value] = parts(object, '(.+?) (?:to|as|at|=) (.+)');
  if (!target || !value) throw new UserError(text.vague({ words: unseal(object) }), 'vague');
  for (const [name = '', given = ''] of pairs.every(([each]) => each) ? pairs : [[target, value]])
    await setOne(task, name, given);
};

export const clear: Skill = async (task, { object }) => {
  for (const field of await fieldsFor(task, object, '')) await setValue(task.exploration, field, '');
};

export const copy: Skill = async (task, instruction) => {
  const [source, field] = splitAtField(task, instruction.object.replace(/ (?:in|inside) /gi, ' from '));
  const isPasted = field && !task.later.some(({ act }) => act === 'enter');
  const phrase = isPasted ? source : instruction.object;
  if (!PRONOUN.test(phrase)) task.copied = await readValue(task.exploration, phrase);
  if (isPasted) await enterOne(task, `it into ${field}`);
};
