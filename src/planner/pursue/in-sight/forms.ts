import { UserError } from '../../../core/app/errors';
import { truncate } from '../../../lib/text';
import { holdsPhrase } from '../../words/terms';
import type { Exploration } from '../../widgets/exploration';
import {
  isButton,
  isClickable,
  isEmpty,
  isField,
  isHinted,
  isOn,
  isSecret,
  isTextField,
  isThing,
  isToggle,
  shownWithin,
} from '../../page/controls';
import { fieldsOf, isSearchBox } from '../../page/forms';
import { authorsName, captionOf, nameOf } from '../../page/names';
import { recordOf, siblingsOf, standsAlone } from '../../page/records';
import { saysAnyOf } from '../../lexicons/synonyms';
import { again, commonAncestor, holds, lineage, type Page, type Part, roleOf, shownParts } from '../../page/tree';
import type { Fact } from '../../words/facts';
import type { Task } from './task';
import { text } from '../../widgets/text';
import { commit, press, setChecked } from '../../widgets/act';
import { gateOf, passGate } from '../../widgets/hand-over';
import { pairUp } from './match-fields';
import { plainLabel, togglesNamedIn } from '../../widgets/options';
import { setValue } from '../../widgets/set-value';

const SENDS =
  /\b(submit|send|save|search|find|go|ok|okay|done|apply|continue|next|confirm|finish|update|create|add|book|post|register|subscribe|(log|sign) ?(in|up))\b/i;
const BACKS_OUT = /\b(cancel|close|back|reset|clear|discard|delete|forgot)\b/i;
const NEGATION = /\b(?:no|not|without|don['’]t|never)\b(?: \S+){0,3} $/i;

/** A field that each row of a list has belongs to its row, which a request has to name. */
export function isInEachRow(field: Part): boolean {
  const row = recordOf(field);
  const isTwin = (other: Part): boolean => isField(other) && nameOf(other) !== '' && nameOf(other) === nameOf(field);
  return row !== undefined && siblingsOf(row).some((sibling) => shownWithin(sibling).some(isTwin));
}

export const listOf = (fields: Part[]): string => fields.slice(0, 12).map(captionOf).join(', ');

const formAround = (part: Part): Part | undefined => lineage(part).find(({ tag }) => tag === 'form');

/** The button that sends the form which holds a field: by the form's own word, by its name, and by nearness. */
export function senderOf(page: Page, field: Part | undefined, verbs: string[] = []): Part | undefined {
  const nearness = (part: Part): number => {
    const shared = field && (commonAncestor(field, part) ?? page.parts[0]);
    return shared ? lineage(shared).length : 0;
  };
  const worth = (part: Part): number => {
    const name = nameOf(part) || authorsName(part);
    if (name.length > 40 || BACKS_OUT.test(name)) return 0;
    const isForOtherThing = (owner?: Part): boolean => Boolean(field && owner && !holds(owner, field));
    // A field outside any form may still belong to one, by its `form` attribute.
    if (field && isForOtherThing(formAround(part)) && (formAround(field) || !field.control?.form)) return 0;
    if (field && isSearchBox(field) && formAround(field) && !part.control?.form) return 0;
    if (!part.control?.form && !standsAlone(part) && isForOtherThing(recordOf(part))) return 0;
    const submits =
      part.control?.form?.submits && (!field?.control?.form || commonAncestor(field, part)?.tag !== 'body');
    const signs = (submits ? 2 : 0) + (SENDS.test(name) ? 2 : 0) + (saysAnyOf(name, verbs) ? 1 : 0);
    return signs > 0 && (isButton(part) || isClickable(part))
      ? signs + Number(isButton(part)) + nearness(part) + (field && part.order > field.order ? 0.5 : 0)
      : 0;
  };
  return shownParts(page)
    .filter((part) => isThing(part) && !isField(part) && !isToggle(part) && part.tag !== 'label' && worth(part) > 0)
    .sort((a, b) => worth(b) - worth(a))[0];
}

/** The part of the page that a field and its button share. */
export function formOf(page: Page, field: Part): Part {
  const sender = senderOf(page, field);
  return formAround(field) ?? (sender && commonAncestor(field, sender)) ?? page.parts[0] ?? field;
}

/** Throws with the page's own words if the latest step brought up a complaint. */
export function checkAccepted(exploration: Exploration): void {
  const isComplaint = (part: Part): boolean =>
    isHinted(part, /^(error|errors|invalid|danger)$/) ||
    (roleOf(part) === 'alert' && /invalid|incorrect|wrong|required|must|error|fail|not valid/i.test(part.text));
  const complaint = shownParts(exploration.page).find(
    (part) => part.text && isComplaint(part) && exploration.isFresh(part),
  );
  if (complaint) throw new UserError(text.refused({ message: truncate(complaint.text, 160) }), 'refused');
}

/** Sends the form, unless it lacks something that only the user can give. */
async function submit(exploration: Exploration, filled: Part | undefined, verbs: string[] = []): Promise<void> {
  const inForm = (page: Page): Page => {
    const field = filled && again(page, filled);
    return field ? { ...page, parts: shownWithin(formOf(page, field)) } : page;
  };
  if (gateOf(inForm(exploration.page))) {
    await passGate(exploration);
    // The user may well have sent it while they were there.
    if (filled && !again(exploration.page, filled)?.box) return;
  }
  const missing = fieldsOf(inForm(exploration.page)).filter((field) => field.control?.state.required && isEmpty(field));
  if (missing.length > 0) throw new UserError(text.missingFields({ fields: listOf(missing) }), 'missing-values');
  const field = filled && again(exploration.page, filled);
  const sender = senderOf(exploration.page, field, verbs);
  if (sender) await commit(exploration, sender);
  else if (field?.tag === 'input' && isTextField(field)) await press(exploration, 'Enter', field);
  else if (!field || formAround(field)) exploration.remarks.push(text.notSubmitted());
  checkAccepted(exploration);
}

export const isWordForSending = (words: string): boolean =>
  /^(?:submit|send|save|search|go|ok|done|apply|confirm|continue|proceed|(?:log|sign) ?in)(?: button)?$/i.test(words);

export async function sendForm(task: Task, verbs?: string[]): Promise<void> {
  await submit(task.exploration, task.filled, verbs);
  task.filled = undefined;
}

export interface Filled {
  fields: Part[];
  /** The facts that found no place. */
  left: Fact[];
}

/** Fills what a request gives values for, and sets the boxes and buttons whose labels it mentions. Invents nothing. */
export async function fillFrom(
  exploration: Exploration,
  facts: Fact[],
  words: string,
  fields = fieldsOf(exploration.page).filter((field) => !isInEachRow(field)),
): Promise<Filled> {
  const { services, signal } = exploration.context;
  const toggles = togglesNamedIn(exploration.page, words, facts);
  const unused = facts.filter(
    ({ value }) => !toggles.map(plainLabel).some((label) => holdsPhrase(label, value) || holdsPhrase(value, label)),
  );
  const pairings = await pairUp(unused, fields, services.encoder, signal);
  for (const { field, value } of pairings) await setValue(exploration, field, value);
  for (const toggle of toggles) {
    const wanted = !NEGATION.test(
      words.slice(0, Math.max(0, words.toLowerCase().indexOf(plainLabel(toggle).toLowerCase()))),
    );
    if (isOn(toggle) !== wanted) await setChecked(exploration, toggle, wanted);
  }
  const isLabel = ({ value }: Fact): boolean => fields.some((field) => holdsPhrase(nameOf(field), value));
  return {
    fields: [...pairings.map(({ field }) => field), ...toggles],
    left: unused.filter((fact) => !pairings.some((pairing) => pairing.fact === fact) && !isLabel(fact)),
  };
}

/** Says which fields of a form are still empty. */
export function remarkOnEmpty(exploration: Exploration, filled: Part): void {
  const field = again(exploration.page, filled);
  const form = field && formOf(exploration.page, field);
  const empty = fieldsOf(exploration.page).filter(
    (other) => form && holds(form, other) && isEmpty(other) && !isSecret(other),
  );
  if (empty.length > 0) exploration.remarks.push(text.leftEmpty({ fields: listOf(empty) }));
}
