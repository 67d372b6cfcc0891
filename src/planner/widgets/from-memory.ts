import { UserError } from '../../core/app/errors';
import { type FieldNames, NOT_REMEMBERED } from '../../core/knowledge/memory';
import type { SiteGoal, Value } from '../../core/pages/site-goal';
import { factsToEnter } from '../commands/own-facts';
import { isEmpty, isList, isSecret, isToggle } from '../page/controls';
import { type Form, formsOf, labelOfField, saveButtonOf } from '../page/forms';
import { captionOf } from '../page/names';
import { again, isShown, type Part } from '../page/tree';
import { holdsPhrase, identifierWords } from '../words/terms';
import type { Exploration } from './exploration';
import { optionFor } from './options';
import { setValue } from './set-value';
import { text } from './text';

interface Entry {
  /** What the request calls the fact: "my work address". */
  name: string;
  field: Part;
  value: string;
}

function namesOf(field: Part): FieldNames {
  const { autocomplete, fieldName, placeholder } = field.control?.locators ?? {};
  return {
    label: labelOfField(field),
    section: field.control?.context ?? '',
    hints: [autocomplete, fieldName, placeholder].flatMap((hint) => (hint ? identifierWords(hint) : [])),
    type: field.attributes.type ?? '',
    isEmpty: isEmpty(field) || isList(field),
  };
}

const mayTakeAFact = (field: Part): boolean => !isToggle(field) && !isSecret(field) && !field.control?.state.readonly;
const listOf = (fields: Part[]): string => fields.map(captionOf).join(', ');

/** Named facts, shared out over the fields that ask for them or for their parts. No other field gets any. */
export async function entriesFor({ context }: Exploration, names: string[], among: Part[]): Promise<Entry[]> {
  const fields = among.filter(mayTakeAFact);
  const entries = names.length > 0 ? await context.services.facts.entriesFor(names, fields.map(namesOf), context) : [];
  return entries
    .sort((a, b) => a.at - b.at)
    .flatMap(({ name, at, value }) => {
      const field = fields[at];
      if (!field) throw new Error(`A fact was given for field ${at}, of only ${fields.length}.`);
      const written = field.control?.state.options ? optionFor(field, value) : value;
      return written === undefined ? [] : [{ name, field, value: written }];
    });
}

/** The facts that words ask to have entered, where they ask for nothing else. */
export async function namesToEnter({ goal, context }: Exploration): Promise<string[]> {
  const phrase = factsToEnter(goal);
  const names = phrase ? await context.services.facts.namedIn(`use ${phrase}`) : [];
  return names.length === phrase?.split(/,? and |, /).length ? names : [];
}

/** Fills the form that asks for most of the named facts, and does not send it. Resolves with the evidence. */
export async function fillFromMemory(exploration: Exploration, names: string[]): Promise<string> {
  const { facts } = exploration.context.services;
  const worth = ({ fields }: Form): number =>
    fields.filter((field) => mayTakeAFact(field) && names.some((name) => facts.suits(name, namesOf(field)))).length;
  const [form] = formsOf(await exploration.look())
    .map(({ frame, fields }) => ({ frame, fields: fields.filter(isShown) }))
    .sort((a, b) => worth(b) - worth(a));
  const open = form?.fields.filter(mayTakeAFact) ?? [];
  const entries = await entriesFor(exploration, names, open);
  for (const name of names.filter((each) => entries.every((entry) => entry.name !== each))) {
    if (facts.isEverything(name) && open.length > 0) {
      if (entries.length === 0) throw new UserError(text.nothingRemembered({ fields: listOf(open) }), NOT_REMEMBERED);
      continue;
    }
    const value = open.length > 0 ? await facts.valueOf(name, exploration.context) : '';
    // "Here" can only be the one field that there is, or the one that has the cursor.
    const field = open.length === 1 ? open[0] : open.find(({ control }) => control?.state.focused);
    if (!field || names.length > 1 || facts.isForAFact(namesOf(field)))
      throw new UserError(text.noField({ words: name }), 'not-found');
    entries.push({ name, field, value });
  }
  exploration.beginWriting([]);
  for (const { field, value } of entries) await setValue(exploration, field, value);
  const left = open.filter((field) => isEmpty(again(exploration.page, field) ?? field));
  if (left.length > 0) exploration.remarks.push(text.leftEmpty({ fields: listOf(left) }));
  if (form && saveButtonOf(form)) exploration.remarks.push(text.notSubmitted());
  return text.filledFromMemory({ fields: listOf(entries.flatMap(({ field, value }) => (value ? field : []))) });
}

/**
 * A reader that is shown memories copies from them what it likes. So its copies are taken out, and the facts that the
 * request names stand in their place, by name. One that is not stored is asked for before anything is done.
 */
export async function withFactsNamed({ goal: words, context }: Exploration, goal: SiteGoal): Promise<SiteGoal> {
  const { facts } = context.services;
  if (!/^(?:create|change|act)$/.test(goal.kind)) return goal;
  const named = await facts.namedIn(words);
  const [own, copies]: [Value[], Value[]] = [[], []];
  for (const given of goal.values) {
    const isName = named.some((name) => holdsPhrase(name, given.value) || holdsPhrase(given.value, name));
    const isTyped = holdsPhrase(words, given.value);
    const isCopy = isTyped ? isName : given.implied ? named.length > 0 : await facts.holds(given.value);
    (isCopy && given.value ? copies : own).push(given);
  }
  // "Send it to my email" may be a button; "sign up with my email" has a value to give.
  const names = named.filter((name) => copies.length > 0 || goal.kind !== 'act' || !holdsPhrase(words, `to ${name}`));
  for (const name of names) if (!facts.isEverything(name)) await facts.valueOf(name, context);
  const outside = names.reduce((rest, name) => rest.replace(name, ''), words);
  const field = names.length === 1 ? (copies.find((copy) => holdsPhrase(outside, copy.field))?.field ?? '') : '';
  const isRecord =
    goal.name !== '' &&
    (holdsPhrase(words, goal.name) ? names.some((name) => holdsPhrase(name, goal.name)) : await facts.holds(goal.name));
  return {
    ...goal,
    ...(isRecord && names.length > 0 && { name: '', isHere: true }),
    values: [...own, ...names.map((name) => ({ field, value: name, remembered: true }))],
  };
}

/** A goal's values for one form, with each named fact turned into what that form's fields ask for. */
export async function withFactsFor(
  exploration: Exploration,
  values: Value[],
  form: Form | undefined,
): Promise<Value[]> {
  const { context } = exploration;
  const { facts } = context.services;
  const named = values.filter(({ remembered }) => remembered);
  const given = values.filter(({ remembered }) => !remembered);
  const isTaken = (field: Part): boolean =>
    given.some((each) => each.field && holdsPhrase(labelOfField(field), each.field));
  const fields = form?.fields.filter((field) => !isTaken(field)) ?? [];
  for (const { field: wanted, value: name } of named) {
    // "Set the notes to my address" says where it goes.
    const target = fields.find((field) => wanted && holdsPhrase(labelOfField(field), wanted));
    const isForAnotherField = target && !facts.suits(name, namesOf(target));
    const entries = isForAnotherField
      ? []
      : await entriesFor(exploration, [name], target ? fields.slice(fields.indexOf(target)) : fields);
    given.push(...entries.map(({ field, value }) => ({ field: labelOfField(field), value })));
    if (entries.length > 0) continue;
    const isWhole = !facts.isEverything(name);
    given.push({
      field: wanted || name,
      value: isWhole ? await facts.valueOf(name, context) : name,
      implied: !target || !isWhole,
    });
  }
  return given;
}
