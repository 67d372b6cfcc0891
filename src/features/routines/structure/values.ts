import type { ActionContext } from '../../../core/actions/action';
import type { Comparison, Condition, Conditions, ValueCondition } from '../../../core/routines/condition';
import type { ElementSignature, PageElement, Target } from '../../../core/pages/element';
import { targetName } from '../../../wording/elements';
import { UserError } from '../../../core/app/errors';
import { presentRow } from '../../../core/routines/loop';
import { SECRET_TOKEN, withoutCardNumbers } from '../../../lib/secrets';
import { oneLine, truncate } from '../../../lib/text';
import { fold } from '../../../lib/words';
import { isDisabled, isField, isOn, isSecret, isToggle, shownWithin } from '../../../planner/page/controls';
import { find } from '../../../planner/page/find';
import { nameOf } from '../../../planner/page/names';
import { columnOf } from '../../../planner/page/tables';
import { isShown, lookAt, type Page, type Part } from '../../../planner/page/tree';
import { attributeOf, labelledValues, numbersIn, valueOf } from '../../../planner/page/values';
import { valueOn } from '../../../planner/pursue/in-sight/read';
import { sealQuotes } from '../../../planner/words/sealed';
import { holdsPhrase, nameScore, SAME_NAME } from '../../../planner/words/terms';
import { partsInRow, scopeOn } from './present-row';
import { text } from './text';

const REST_MS = 3000;
const LONGEST_VALUE = 20_000;
const ONLY_A_NUMBER = /^[\s\p{Sc}]*[-−]?\d+(?:[.,]\d+)*[\s\p{Sc}%]*$/u;

/** Finds a recorded element as a replay would, but only by its own name. */
export type Recognise = (recorded: ElementSignature, elements: PageElement[]) => PageElement | undefined;

const plain = (words: string): string => oneLine(fold(words));

function numberIn(value: string): number {
  // A space may part the thousands.
  const [number] = numbersIn(value.replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, ''));
  if (number === undefined || Number.isNaN(number))
    throw new UserError(text.notANumber({ value: truncate(value, 60) }), 'not-a-number');
  return number;
}

export function compare(value: string, { test, to, not = false }: Comparison): boolean {
  // "$30.00" is 30, but "007" is not "7".
  const areAmounts = [value, to].every((side) => ONLY_A_NUMBER.test(side) && !/^0\d|\.\d+\./.test(side.trim()));
  const tests = {
    is: () => plain(value) === plain(to) || (areAmounts && numberIn(value) === numberIn(to)),
    contains: () => plain(value).includes(plain(to)),
    below: () => numberIn(value) < numberIn(to),
    above: () => numberIn(value) > numberIn(to),
    empty: () => value.trim() === '',
  };
  return tests[test]() !== not;
}

/** Where a condition that has no value of its own reads one. */
export function sourceOf({ target }: ValueCondition): Target {
  if (target === undefined) throw new Error('A condition has neither a value nor a target.');
  return target;
}

export const wordsOfTarget = (target: Target): string =>
  typeof target === 'string' ? target : (target.text ?? target.recorded?.name ?? '');

/** A cell may show its value in a field, or as a picture of a tick. */
export function valueInRow(row: Part, label: string): string | undefined {
  const cell = row.children.find((each) => nameScore(label, columnOf(each)) >= SAME_NAME);
  if (!cell) return attributeOf(row, label);
  const inside = shownWithin(cell);
  const field = inside.find(isField);
  return field ? valueOf(field) : cell.text || (inside.find(({ attributes }) => attributes.alt)?.attributes.alt ?? '');
}

/** The present row has been waited for already. Any other page may still be drawing itself. */
async function pageAtRest(context: ActionContext): Promise<Page> {
  const { id } = await context.tab();
  const { pages } = context.services;
  const page = presentRow(context.step, context.run) && (await lookAt(id, context));
  if (page && scopeOn(page, context).row) return page;
  await (await pages.control(id, context)).quiet(REST_MS);
  return lookAt(id, context);
}

async function valueOfTarget(target: Target, context: ActionContext): Promise<string | undefined> {
  const refuse = (): never => {
    throw new UserError(text.secret({ target: targetName(target) }), 'secret');
  };
  if (typeof target === 'object' && (target.selector ?? target.ref ?? target.recorded)) {
    const { state, name } = await context.element(await context.tab(), target, 'any');
    return state.secret ? refuse() : (state.value ?? name);
  }
  const label = wordsOfTarget(target);
  const page = await pageAtRest(context);
  const { row, otherRows, outside } = scopeOn(page, context);
  const own = row && valueInRow(row, label);
  if (own !== undefined) return own;
  const field = outside.find((part) => isField(part) && nameScore(label, nameOf(part)) >= SAME_NAME);
  if (field) return isSecret(field) ? refuse() : valueOf(field);
  return row || otherRows.length > 0 ? labelledValues(outside, label)[0]?.value : valueOn(page, sealQuotes(label));
}

async function read(target: Target, context: ActionContext): Promise<string> {
  const value = await valueOfTarget(target, context);
  if (value === undefined) throw new UserError(text.noValue({ target: targetName(target) }), 'not-found');
  // Typed again, a page's "SECRET_1" would stand for the user's password.
  return truncate(withoutCardNumbers(value).replace(SECRET_TOKEN, 'SECRET $1'), LONGEST_VALUE);
}

async function partsFor(target: Target, page: Page, context: ActionContext, recognise: Recognise): Promise<Part[]> {
  const { recorded, selector, ref, within } = typeof target === 'object' ? target : ({} as Exclude<Target, string>);
  const { row, outside } = scopeOn(page, context);
  const name = presentRow(context.step, context.run)?.row.name ?? '';
  const inRow =
    row && (within === name || !(recorded ?? selector ?? ref)) ? partsInRow(page, row, name, target, 'any') : [];
  if (inRow.length > 0 || within === name) return inRow;
  if (!(recorded ?? selector ?? ref)) {
    const pool = new Set(outside);
    return find(page, sealQuotes(wordsOfTarget(target)), (part) => pool.has(part)).parts.filter((part) =>
      pool.has(part),
    );
  }
  const { pages } = context.services;
  const found = selector
    ? await pages.select(page.index.tabId, selector, context.signal)
    : [recorded ? recognise(recorded, page.index.elements) : page.index.elements.find((each) => each.ref === ref)];
  // An element that is no control has its number only from now on.
  const { parts } = selector ? await lookAt(page.index.tabId, context) : page;
  return parts.filter((part) => isShown(part) && found.some((element) => element && element.ref === part.ref));
}

export function createConditions(recognise: Recognise): Conditions {
  async function holds(condition: Condition, context: ActionContext): Promise<boolean> {
    if (condition.on === 'value')
      return compare(condition.value ?? (await read(sourceOf(condition), context)), condition);
    const { not = false } = condition;
    const page = await pageAtRest(context);
    if (condition.on === 'element') {
      const parts = await partsFor(condition.target, page, context, recognise);
      if (condition.state === 'shown') return parts.length > 0 !== not;
      const part = parts.find(isToggle) ?? parts[0];
      if (!part) throw new UserError(text.noValue({ target: targetName(condition.target) }), 'not-found');
      return (condition.state === 'checked' ? isOn(part) : !isDisabled(part)) !== not;
    }
    if (!condition.in)
      return holdsPhrase(await context.services.pages.text(page.index.tabId, context.signal), condition.text) !== not;
    const { name } = presentRow(context.step, context.run)?.row ?? {};
    const { row } = scopeOn(page, context);
    if (!row) throw new UserError(name === undefined ? text.outsideLoop() : text.rowGone({ name }), 'not-found');
    return holdsPhrase(row.text, condition.text) !== not;
  }
  return { holds, compare, read };
}
