import { UserError } from '../../../core/app/errors';
import type { Step } from '../../../core/actions/step';
import { parseKey } from '../../../lib/keys';
import { isExpanded, isField, isHinted, isSlider, isThing, isToggle, shownWithin } from '../../page/controls';
import { find, findRecords, type Found } from '../../page/find';
import { coverage, termsOf } from '../../words/terms';
import { authorsName, nameOf } from '../../page/names';
import { handleOf, recordOf } from '../../page/records';
import { again, holds, isShown, type Page, type Part, roleOf, shownParts } from '../../page/tree';
import { attributeOf } from '../../page/values';
import { describe } from '../../page/description';
import { parts, says, seal, splitList, unseal } from '../../words/sealed';
import { COUNT, countOf } from '../../../lib/numbers';
import { PRONOUN, type Skill, type Task } from './task';
import { text } from '../../widgets/text';
import { click, commit, hover, press } from '../../widgets/act';
import { checkAccepted } from './forms';
import { locate, notFound, theOne } from './locate';
import { closerOf, popUpsOf } from '../../page/pop-ups';
import { findShown, openerOf, findHidden, uncover, unfold } from '../../widgets/reveal';

export const PATH_STEP = /\s*(?:->|>|→|›)\s*(?=\S)(?<=\S\s*(?:->|>|→|›)\s*)/;

interface Manner {
  how?: Step['input'];
  /** A part in this state needs no click. */
  leaveIf?: (part: Part) => boolean;
  /** It may be on another page of the site. */
  elsewhere?: boolean;
}

/** Opens each entry of "File > Export > PDF" but the last, and resolves with that. */
async function followPath({ exploration }: Task, path: string[]): Promise<Found> {
  let above: Part | undefined;
  const look =
    (name: string) =>
    (page: Page): Found => {
      const found = find(page, seal(unseal(name)));
      const branch = above && again(page, above);
      const below = found.parts.filter(
        (part) => !branch || (part !== branch && (exploration.isNew(part) || holds(branch.parent ?? branch, part))),
      );
      return { parts: below.length > 0 ? below : found.parts };
    };
  for (const name of path) {
    const isThere = (page: Page): boolean => look(name)(page).parts.some(isShown);
    if (above && !isThere(exploration.page)) await unfold(exploration, above, isThere);
    above = (await findShown(exploration, look(name)))?.parts[0];
    if (!above) throw notFound(exploration.page, name);
  }
  return { parts: above ? [above] : [] };
}

/** After "find Ada", a phrase is looked for in her row first, and "their phone number" only there. */
async function inSubject({ exploration, subject }: Task, phrase: string): Promise<Found | undefined> {
  const found = subject && again(exploration.page, subject);
  if (found && (!phrase || PRONOUN.test(phrase))) return { parts: [found], records: !isThing(found) };
  const row = found && (recordOf(found) ?? found.parent);
  if (!row) return undefined;
  const inRow = (part: Part): boolean => isThing(part) && holds(again(exploration.page, row) ?? row, part);
  const byName = await findShown(exploration, (page) => find(page, phrase, inRow));
  const value = byName?.parts.some((part) => part.control) ? undefined : attributeOf(row, describe(phrase).name ?? '');
  const holder = value && shownWithin(row).findLast((part) => part.text.includes(value));
  return holder ? { parts: [holder] } : byName;
}

async function targetsOf(task: Task, phrase: string, elsewhere?: boolean): Promise<Found> {
  const { exploration, thorough } = task;
  const [opened] = parts(phrase, '(.+) (?:in it|inside(?: it)?|in there|that appears)');
  if (opened) return locate(exploration, opened, { fits: (part) => isThing(part) && exploration.isNew(part) });
  const path = phrase.split(PATH_STEP);
  if (path.length > 1) return followPath(task, path);
  return (await inSubject(task, phrase)) ?? locate(exploration, phrase, { thorough, elsewhere });
}

export async function clickOn(task: Task, phrase: string, { how, leaveIf, elsewhere }: Manner = {}): Promise<void> {
  const { exploration } = task;
  const found = await targetsOf(task, phrase, elsewhere);
  for (const each of found.many ? found.parts : found.parts.slice(0, 1)) {
    const part = (await uncover(exploration, each)) ?? each;
    const target = found.records ? handleOf(part) : part;
    if (!leaveIf?.(target)) await commit(exploration, target, how);
    if (isField(target)) task.subject = target;
    else if (task.filled && !isToggle(target)) checkAccepted(exploration);
    task.filled = isToggle(target) ? target : undefined;
  }
}

export const clickSkill: Skill = async (task, { verb, object }) => {
  const { exploration } = task;
  const [repeated, twice, count] = parts(object, `(.+) (?:(twice)|(${COUNT}) times)`);
  const [aim = repeated ?? object] = parts(
    repeated ?? object,
    String.raw`(.+?),? (?:in order )?(?:to (?:close|open|submit|send|save|continue|finish|confirm|delete|see|show|go|make|mark|get)|so that|using)\b.*`,
  );
  const phrase = find(exploration.page, object).parts.some(
    (part) => nameOf(part).toLowerCase() === unseal(object).toLowerCase(),
  )
    ? object
    : aim;
  const key = unseal(phrase).replace(/^the | key$/gi, '');
  const isKey =
    /^(press|hit)/.test(verb) &&
    (says(phrase, 'key') || find(exploration.page, phrase).parts.length === 0) &&
    parseKey(key);
  if (isKey) return void (await press(exploration, key));

  const how = /^double/.test(verb) ? { count: 2 } : /^right/.test(verb) ? { button: 'right' } : undefined;
  const items = splitList(phrase.replace(/,? in (?:that|this) order$/i, ''));
  const isList =
    items.length > 1 &&
    items.every((item) => find(exploration.page, item).parts.length > 0) &&
    !find(exploration.page, phrase).parts.some((part) => /,|&|\band\b/.test(nameOf(part)));
  for (let times = twice ? 2 : count ? countOf(count) : 1; times > 0; times--) {
    for (const item of isList ? items : [phrase]) await clickOn(task, item, { how });
  }
};

export const hoverSkill: Skill = async (task, { object }) => {
  const [target] = (await targetsOf(task, object)).parts;
  if (!target) throw notFound(task.exploration.page, object);
  await hover(task.exploration, target);
};

/** The things that fold: those that say so, and those that stand before something hidden. */
function foldsOf(page: Page): Part[] {
  const declared = shownParts(page).filter(
    (part) => part.control && isExpanded(part) !== undefined && !isField(part) && !isSlider(part),
  );
  const panels = page.parts.filter((part) => !isShown(part) && part.text && part.parent && isShown(part.parent));
  return declared.length > 0 ? declared : [...new Set(panels.flatMap((panel) => openerOf(page, panel) ?? []))];
}

export const fold: Skill = async (task, { act, object }) => {
  const { exploration } = task;
  const open = act === 'expand';
  const { name, nth, count } = describe(object);
  if (name) return clickOn(task, object, { leaveIf: (part) => isExpanded(part) === open });
  // "Expand the sections and click X": the search for X opens the one that matters.
  const isPlural = count !== undefined || /s(?: below| above)?$/.test(object);
  if (isPlural && !count && task.later.length > 0) return;
  const folds = foldsOf(exploration.page).filter(
    (part) => !task.later.some((next) => find(exploration.page, next.object).parts.some((other) => holds(part, other))),
  );
  const one = nth ? folds.at(nth > 0 ? nth - 1 : nth) : (folds.find((part) => isExpanded(part) !== open) ?? folds[0]);
  if (!one) throw notFound(exploration.page, object);
  const chosen = isPlural && !nth ? folds : [one];
  for (const part of chosen)
    if (isExpanded(again(exploration.page, part) ?? part) !== open) await click(exploration, part);
};

export const dismiss: Skill = async (task, { object, clause }) => {
  const { exploration } = task;
  const [means] = parts(object, '.+? (?:using|with) (.+)');
  if (means) return clickOn(task, means);
  const popUps = popUpsOf(exploration.page);
  const { name = '' } = describe(object);
  const isAnyPopUp =
    !name || says(object, 'it|this|that|pop-?ups?|dialog|modal|banner|window|box|overlay|notice|message|prompt|ad');
  const isModal = (part: Part): boolean => isHinted(part, /^(modal|dialog)$/) || /dialog/.test(roleOf(part));
  const popUp =
    popUps.find((part) => coverage(termsOf(name), termsOf(part.text)) > 0) ??
    (isAnyPopUp ? (popUps.find(isModal) ?? popUps[0]) : undefined);
  const closer = popUp && closerOf(popUp);
  if (closer) return commit(exploration, closer);
  if (popUp) return void (await press(exploration, 'Escape'));
  // A banner in the flow of the page is known by its own label, or by its button's.
  const isNamed = (part: Part): boolean =>
    coverage(termsOf(name), termsOf(`${part.attributes['aria-label'] ?? ''} ${authorsName(part)}`)) > 0;
  const inBanner = shownParts(exploration.page).filter(isNamed).map(closerOf).find(Boolean);
  const part = inBanner ?? find(exploration.page, clause).parts.find(isShown);
  if (!part) throw new UserError(text.noPopUp(), 'not-found');
  await commit(exploration, part);
};

/** Looks for a row or a control, for the clauses after it to call "it". */
export const findSkill: Skill = async (task, { object }) => {
  const { exploration } = task;
  const phrase = object.replace(/ in the [\w ]+$/i, '');
  const look = (page: Page): Found => {
    const exact = find(page, object);
    return exact.parts.length > 0 ? exact : findRecords(page, phrase);
  };
  const found = (await findShown(exploration, look)) ?? (await findHidden(exploration, unseal(object), look));
  if (!found) throw notFound(exploration.page, object);
  task.subject = await theOne(exploration, found.parts, object);
  if (task.later.length === 0)
    await exploration.perform({ action: 'scrollTo', input: { target: await exploration.targetOf(task.subject) } });
};
