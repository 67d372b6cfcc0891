import { UserError } from '../../../core/app/errors';
import { rankByMeaning } from '../../page/rank';
import { HOLDS_ALL, holdsPhrase, nameScore, SAME_SPELLING } from '../../words/terms';
import type { Exploration } from '../../widgets/exploration';
import { isField, isList, isOn, isPressed, isSlider, isToggle } from '../../page/controls';
import { find, findRecords } from '../../page/find';
import { captionOf, nameOf } from '../../page/names';
import { recordOf } from '../../page/records';
import { again, holds, isShown, type Page, type Part, roleOf, shownParts } from '../../page/tree';
import { describe, isSelective, passes } from '../../page/description';
import { shapeOf } from '../../words/facts';
import { parts, says, splitList, unseal } from '../../words/sealed';
import type { Skill, Task } from './task';
import { text } from '../../widgets/text';
import { wordsAround } from '../../page/words-around';
import { selectOption, setChecked } from '../../widgets/act';
import { clickOn, PATH_STEP } from './click';
import { calendarOf, dateOf, pickDate } from '../../widgets/dates';
import { fieldsOf } from '../../page/forms';
import { byMeaning, locate, notFound, seek, theOne } from './locate';
import { uncover } from '../../widgets/reveal';
import { setValue } from '../../widgets/set-value';

const LIKE =
  /^(?:the |all |any )?(?:\w+ )?(?:(?:that (?:are|is) )?(?:similar|related|close(?:st)?(?: in meaning)?) to|(?:that )?means? the same as|like|synonyms? (?:of|for)) /i;

/** One thing that can be chosen: a box or a button, or an option of a list. */
interface Option {
  part: Part;
  label: string;
}

function optionsOn(page: Page, within?: Part[]): Option[] {
  return shownParts(page)
    .filter((part) => !within || within.some((place) => holds(place, part)))
    .flatMap((part) =>
      (isToggle(part) ? [nameOf(part)] : (part.control?.state.options ?? [])).map((label) => ({ part, label })),
    );
}

function optionsNamed(options: Option[], words: string, floor: number): Option[] {
  const scores = options.map(({ label }) => nameScore(unseal(words), label));
  const best = Math.max(floor, ...scores);
  return options.filter((_, i) => scores[i] === best);
}

async function take(task: Task, options: Option[], on: boolean): Promise<void> {
  for (const [part, chosen] of Map.groupBy(options, (option) => option.part)) {
    const now = again(task.exploration.page, part) ?? part;
    const shown = isShown(now) ? now : ((await uncover(task.exploration, now)) ?? now);
    if (!isToggle(shown)) await selectOption(task.exploration, shown, chosen.map(({ label }) => label).join(', '));
    else if (isOn(shown) !== on) await setChecked(task.exploration, shown, on);
    task.exploration.used.push(wordsAround(task.exploration.page, shown), ...chosen.map(({ label }) => label));
    task.filled = part;
  }
}

/** For each word, the option nearest in meaning. The surest pairs go first, so that no option serves two words. */
async function optionsLike(exploration: Exploration, words: string[], options: Option[]): Promise<Option[]> {
  const { services, signal } = exploration.context;
  const pairs = [];
  for (const word of words) {
    const ranked = await rankByMeaning(word, options, ({ label }) => label, services.encoder, signal);
    if (!ranked) throw notFound(exploration.page, word);
    pairs.push(...ranked.map((entry) => ({ ...entry, word })));
  }
  const chosen = new Map<string, Option>();
  for (const { word, item } of pairs.sort((a, b) => b.score - a.score)) {
    if (chosen.has(word) || [...chosen.values()].includes(item)) continue;
    chosen.set(word, item);
    exploration.guess(item.label, word);
  }
  return [...chosen.values()];
}

/** A number or a date is chosen with the control that is made for one. */
async function chooseValue(task: Task, value: string): Promise<boolean> {
  const { exploration } = task;
  const fields = fieldsOf(exploration.page);
  const isDate = shapeOf(value) === 'date';
  if (isDate && calendarOf(exploration.page)) {
    const date = dateOf(value);
    return date !== undefined && pickDate(exploration, undefined, date);
  }
  const made = fields.filter((field) =>
    isDate ? !isList(field) : shapeOf(value) === 'number' && (isSlider(field) || roleOf(field) === 'spinbutton'),
  );
  const lists = fields.filter((field) => isList(field) && !field.control?.state.options);
  const [field, ...others] = made.length > 0 ? made : find(exploration.page, value).parts.some(isShown) ? [] : lists;
  if (!field || others.length > 0) return false;
  await setValue(exploration, (task.filled = field), value);
  return true;
}

async function described(task: Task, item: string, options: Option[]): Promise<Option[] | undefined> {
  const { exploration } = task;
  const description = describe(item);
  const { name, tests, kind, count } = description;
  if (tests.length > 0) return options.filter(({ label }) => passes(label, tests)).slice(0, count ? undefined : 1);
  const listed = name && !isSelective(description) && !description.place ? optionsNamed(options, name, 0.6) : [];
  if (listed.length === 1) return listed;
  if (!exploration.page.parts.some(isToggle)) return undefined;
  const inRows = (): Part[] =>
    findRecords(exploration.page, item).parts.flatMap((row) =>
      shownParts(exploration.page)
        .filter((part) => isToggle(part) && holds(row, part))
        .slice(0, 1),
    );
  const found = await seek(exploration, name || kind ? item : `${item.replace(/ \w+$/, '')} checkbox`, {
    fits: isToggle,
  });
  const toggles = found?.parts.filter(isToggle).length ? found.parts : inRows();
  if (toggles.length === 0) return undefined;
  const meant = found?.many || count ? toggles : [await theOne(exploration, toggles, item)];
  return meant.map((part) => ({ part, label: captionOf(part) }));
}

async function chooseOne(task: Task, item: string, options: Option[], on: boolean): Promise<void> {
  const { exploration } = task;
  if (on && (await chooseValue(task, unseal(item)))) return;
  const found = await described(task, item, options);
  if (found?.length) return take(task, found, on);
  const isPlainWords = !describe(item).exact && !(await seek(exploration, item));
  const meant = isPlainWords ? await byMeaning(exploration, unseal(item), isToggle) : [];
  if (meant[0]) return take(task, [{ part: meant[0], label: '' }], on);
  // What shows no state may look off and be on, so it cannot be said to be off already.
  const leaveIf = (part: Part): boolean => {
    if (!on && !isOn(part) && !isToggle(part) && isPressed(part) === undefined)
      throw notFound(exploration.page, item, isToggle);
    exploration.used.push(wordsAround(exploration.page, part));
    return isOn(part) === on;
  };
  await clickOn(task, item, { leaveIf });
}

/** Labels may hold commas and "and" themselves, so the longest run of items that is one label wins. */
function cutIntoItems(list: string, options: Option[]): string[] {
  const items: string[] = [];
  for (let rest = list.trim(); rest;) {
    const ends = [...rest.matchAll(/,\s*(?:and\s+)?|\s+and\s+|$/gi)];
    const isLabel = ({ index }: RegExpExecArray): boolean =>
      optionsNamed(options, rest.slice(0, index), SAME_SPELLING).length > 0;
    const end = ends.findLast(isLabel) ?? (shapeOf(rest) === 'date' ? undefined : ends[0]);
    items.push(rest.slice(0, end?.index));
    rest = end ? rest.slice(end.index + end[0].length) : '';
  }
  return items.filter(Boolean);
}

async function chooseAmong(task: Task, list: string, options: Option[], on: boolean): Promise<void> {
  const boxes = options.filter(({ part }) => isToggle(part) && roleOf(part) !== 'radio');
  const isLabel = optionsNamed(options, list, SAME_SPELLING).length > 0;
  if (!isLabel && /^(?:nothing|none(?: of .+)?)$/i.test(list)) return take(task, boxes, !on);
  const [everything, spared] = parts(
    list,
    String.raw`(everything|(?:all|every)(?: of)?(?: the| them)?(?: (?:check)?box(?:es)?| options?| items?)?)(?: (?:except|but|apart from)(?: for)? (.+))?`,
  );
  if (everything && !isLabel && boxes.length > 0) {
    const kept = splitList(spared ?? '').flatMap((item) => {
      const named = optionsNamed(boxes, item, HOLDS_ALL);
      const inRows = boxes.filter(({ part }) => holdsPhrase(recordOf(part)?.text ?? '', unseal(item)));
      if (named.length + inRows.length === 0) throw notFound(task.exploration.page, item);
      return named.length > 0 ? named : inRows;
    });
    task.exploration.used.push(unseal(spared ?? ''));
    return take(
      task,
      boxes.filter((box) => !kept.includes(box)),
      on,
    );
  }
  if (LIKE.test(list))
    return take(
      task,
      await optionsLike(
        task.exploration,
        splitList(list.replace(LIKE, '')).map((item) => unseal(item)),
        options,
      ),
      on,
    );

  const items = describe(list).tests.length > 0 ? [list] : cutIntoItems(list.replace(/^only /i, ''), options);
  const labelled = items.map((item) => ({ item, twins: optionsNamed(options, item, SAME_SPELLING) }));
  if (/^only /i.test(list))
    await take(
      task,
      boxes.filter((box) => !labelled.some(({ twins }) => twins.includes(box))),
      !on,
    );
  const chosen: Option[] = [];
  for (const { item, twins } of labelled) {
    const rivals = twins.map((twin) => twin.part);
    const part = rivals.length > 0 ? await theOne(task.exploration, rivals, item) : undefined;
    chosen.push(...twins.filter((twin) => twin.part === part).slice(0, 1));
  }
  await take(task, chosen, on);
  for (const { item, twins } of labelled) if (twins.length === 0) await chooseOne(task, item, options, on);
}

async function chooseIn(task: Task, object: string, on: boolean): Promise<void> {
  const { exploration } = task;
  const options = optionsOn(exploration.page);
  const isListOfLabels = cutIntoItems(object, options).every(
    (item) => optionsNamed(options, item, SAME_SPELLING).length > 0,
  );
  const [list, place] = isListOfLabels ? [] : parts(object, '(.+?) (?:from|in|on|with|using|as|for|under) (.+)');
  if (!list || !place) return chooseAmong(task, object, options, on);
  const items = splitList(object);
  if (items.length > 1 && items.every((item) => says(item, 'from|in|as|for'))) {
    for (const item of items) await chooseIn(task, item, on);
    return;
  }
  const fields = find(exploration.page, place, isField).parts.filter(isField);
  if (fields.length > 0 && !fields.some(({ control }) => control?.state.options)) {
    const [field] = (await locate(exploration, place, { fits: isField })).parts;
    return setValue(exploration, (task.filled = field), unseal(list));
  }
  if (fields.length === 0 && on && shapeOf(unseal(list)) === 'date' && (await chooseValue(task, unseal(list)))) return;
  const { name, kind } = describe(place);
  const isAnyList = (!name && kind) || says(name ?? '', 'list|menu|options|choices|calendar|spinner');
  const groups =
    fields.length > 0
      ? fields
      : isAnyList
        ? undefined
        : findRecords(exploration.page, place).parts.map((anchor) =>
            optionsOn(exploration.page, [anchor]).length > 0 ? anchor : (anchor.parent ?? anchor),
          );
  const inPlace = optionsOn(exploration.page, groups);
  const fitsPlace =
    isAnyList ||
    fields.length > 0 ||
    cutIntoItems(list, inPlace).every((item) => optionsNamed(inPlace, item, HOLDS_ALL).length > 0);
  if (fitsPlace) return chooseAmong(task, list, inPlace, on);
  const isLabelAlone = optionsNamed(options, list, SAME_SPELLING).length === 1 && groups?.length === 0;
  return isLabelAlone ? chooseAmong(task, list, options, on) : chooseOne(task, object, options, on);
}

export const choose: Skill = async (task, { act, object, clause }) => {
  if (!object) throw new UserError(text.vague({ words: unseal(clause) }), 'vague');
  await (PATH_STEP.test(object) ? clickOn(task, object) : chooseIn(task, object, act === 'choose'));
};
