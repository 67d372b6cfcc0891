import type { InputOf } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { atPosition, ORDINAL, positionOf } from '../../words/ordinals';
import type { Exploration } from '../../widgets/exploration';
import { isList, isThing } from '../../page/controls';
import { find } from '../../page/find';
import { nameOf } from '../../page/names';
import { listsOf, recordOf } from '../../page/records';
import { again, isShown, type Page, type Part, roleOf, shownParts } from '../../page/tree';
import { attributeOf, measureOf } from '../../page/values';
import { describe } from '../../page/description';
import { parts, says, unseal } from '../../words/sealed';
import { COUNT, countOf } from '../../../lib/numbers';
import type { Skill } from './task';
import { text } from '../../widgets/text';
import { chooseByMeaning } from '../../page/choose';
import { click, drag, selectOption } from '../../widgets/act';
import { locate, notFound } from './locate';

const DESCENDING =
  'descending|decreasing|reverse|(?:high|large|big|new|most|late)\\w*(?: \\w+)?? (?:to|first|at the top)|z(?: to |-)a';

const itemsAround = (item: Part): Part[] =>
  (item.parent?.children ?? [item]).filter((other) => isShown(other) && other.tag === item.tag);

/** The item whose place a dragged one is to take. */
function placeFor(item: Part, where: string): Part | undefined {
  const items = itemsAround(item);
  const [way, count = '1'] = parts(where, `(up|down|left|right)(?: by)?(?: (${COUNT}))?(?: \\w+)?`);
  if (way) return items[items.indexOf(item) + countOf(count) * (/up|left/i.test(way) ? -1 : 1)];
  const [end] = parts(where, String.raw`to the (top|start|front|bottom|end|back)\b.*`);
  if (end) return /top|start|front/i.test(end) ? items[0] : items.at(-1);
  const [ordinal, number] = parts(
    where,
    String.raw`(?:in)?to (?:the )?(?:(${ORDINAL}) (?:position|place|spot|slot)|position (\d+)).*`,
  );
  const position = ordinal ?? number;
  return position ? atPosition(items, positionOf(position)) : undefined;
}

export const dragSkill: Skill = async (task, { object }) => {
  const { exploration } = task;
  const [what, where] = parts(
    object,
    String.raw`(.+?) ((?:to|into|onto|over|inside|up|down|left|right|before|after|above|below)\b.*)`,
  );
  if (!what || !where) throw new UserError(text.vague({ words: unseal(object) }), 'vague');
  for (const found of (await locate(exploration, what)).parts) {
    const part = again(exploration.page, found) ?? found;
    const item = recordOf(part) ?? part;
    const place = placeFor(item, where);
    const position = place && itemsAround(item).indexOf(place);
    const onto = place ?? (await locate(exploration, where.replace(/^\w+ /, ''))).parts[0];
    if (onto !== item && (await drag(exploration, place ? item : part, onto)).unverified)
      exploration.doubts.push(text.noEffect({ step: unseal(object) }));
    const moved = place && again(exploration.page, item);
    if (moved && itemsAround(moved).indexOf(moved) !== position)
      throw new UserError(text.cannotMove({ words: unseal(what) }), 'not-verified');
    task.filled = part;
  }
};

function inOrder(page: Page, key: string, descending: boolean): { records: Part[]; sorted: Part[] } {
  const records = listsOf(page)[0] ?? [];
  const wordsOf = (record: Part): string => (key && attributeOf(record, key)) || record.text;
  const compare = (a: Part, b: Part): number => {
    const difference = (measureOf(a, key) ?? NaN) - (measureOf(b, key) ?? NaN);
    return Number.isNaN(difference) ? wordsOf(a).localeCompare(wordsOf(b)) : difference;
  };
  return { records, sorted: records.toSorted((a, b) => (descending ? compare(b, a) : compare(a, b))) };
}

async function sortByList(exploration: Exploration, words: string): Promise<boolean> {
  const list = shownParts(exploration.page).find((part) => isList(part) && /sort|order/i.test(nameOf(part)));
  const options = list?.control?.state.options ?? [];
  const sameWay = options.filter((option) => says(option, DESCENDING) === says(words, DESCENDING));
  const byWords = sameWay.filter((option) => says(words, option.replace(/\W.*/, '') || '$^'));
  const [option] =
    byWords.length === 1
      ? byWords
      : (await chooseByMeaning(words, sameWay, String, exploration.page.index.url, exploration.context)).chosen;
  if (list && option) await selectOption(exploration, list, option);
  return Boolean(option);
}

/** Sorts with the page's own means: a list of orders, a column's heading, or else by dragging. The order is read back. */
export const sort: Skill = async (task, { object }) => {
  const { exploration } = task;
  const [key = ''] = parts(
    unseal(object),
    String.raw`(?:.*\b)?by (?:the )?(.+?)(?: column)?(?:,? \(?(?:in|from|with|ascending|descending|\w+ first|\w+ to)\b.*)?`,
  );
  if (await sortByList(exploration, unseal(object))) return;
  const misplaced = (): [Part, Part] | undefined => {
    const { records, sorted } = inOrder(exploration.page, key, says(object, DESCENDING));
    const at = sorted.findIndex((record, i) => record !== records[i]);
    const [due, there] = [sorted[at], records[at]];
    return due && there && [due, there];
  };
  const { length } = listsOf(exploration.page)[0] ?? [];
  if (length < 2) throw notFound(exploration.page, object);
  const isHeading = (part: Part): boolean =>
    isThing(part) && [part, part.parent ?? part].some((cell) => cell.tag === 'th' || roleOf(cell) === 'columnheader');
  for (let moves = 0, pair = misplaced(); pair; moves++, pair = misplaced()) {
    const [heading] = key ? find(exploration.page, key, isHeading).parts : [];
    if (moves >= (heading ? 2 : length)) throw new UserError(text.cannotSort(), 'not-verified');
    await (heading ? click(exploration, heading) : drag(exploration, ...pair));
  }
};

export const scroll: Skill = async ({ exploration }, { object }) => {
  const direction = /\b(?:bottom|end)\b/i.test(object)
    ? 'bottom'
    : /\b(?:top|start|beginning)\b/i.test(object)
      ? 'top'
      : /\b(up|down|left|right)\b/i.exec(object)?.[1]?.toLowerCase();
  const [thing] = parts(object, '(?:(?:down|up) )?to (?!the (?:very )?(?:bottom|end|top|start|beginning))(.+)');
  if (thing || !direction) {
    const [part] = (await locate(exploration, thing ?? object)).parts;
    return void (await exploration.perform({
      action: 'scrollTo',
      input: { target: await exploration.targetOf(part) },
    }));
  }
  const [area = ''] = parts(
    object,
    '(?:.* (?:of|in) )?(the (?!bottom|end|top|start|page).+?)(?: (?:to|down|up)\\b.*)?',
  );
  const scrolls = (part: Part): boolean =>
    isShown(part) && (part.tag === 'textarea' || Boolean(part.control?.state.scrollable));
  const { name, kind } = describe(area);
  const within = area
    ? ((name ?? kind) && find(exploration.page, area, scrolls).parts.find(scrolls)) ||
      exploration.page.parts.find(scrolls)
    : undefined;
  await exploration.perform({
    action: 'scroll',
    input: {
      direction: direction as InputOf<'scroll'>['direction'],
      target: within && (await exploration.targetOf(within)),
    },
  });
};
