import { isAction } from '../../../core/actions/step';
import type { ActionName } from '../../../core/actions/action';
import type { ElementSignature } from '../../../core/pages/element';
import type { RoutineStep } from '../../../core/routines/routine';
import { isInRow, kindOf } from '../heal/kinds';
import { isRecorded, targetsOf } from '../targets';
import { stemsOf } from './spans';

/** A step of a demonstration, with the address of the page that it was taken on. */
export interface Move extends RoutineStep {
  address?: string;
}

const TRAVELS = new Set<ActionName>([
  'usePage',
  'openTab',
  'navigateTo',
  'goBack',
  'goForward',
  'reloadTabs',
  'scroll',
  'scrollTo',
  'hoverElement',
]);
const SETS_A_FIELD = new Set<ActionName>([
  'fillForm',
  'selectOption',
  'setChecked',
  'editText',
  'askToType',
  'askForFile',
  'uploadFile',
]);
const PAGE_NUMBER = /^(?:\W|%40)?(?:p|page|paged|offset|start\w*|skip)=\d*$/i;
/** A site with one script for all its pages says in the query which one is meant. */
const NAMES_A_PAGE = /^(?:page|do|action|view|module|section|controller|route|r|(?:post_)?type)=\D/i;

export function elementOf({ input }: RoutineStep): ElementSignature | undefined {
  return targetsOf(input).find(isRecorded)?.recorded;
}

/** It only looks, or leads to another page. */
export function isTravel(step: RoutineStep): boolean {
  const { role, locators } = elementOf(step) ?? {};
  const isLink = role === 'link' && !/^(?:#?$|javascript:)/.test(locators?.href ?? '');
  return TRAVELS.has(step.action) || (step.action === 'clickElement' && isLink);
}

export function isSearch(step: RoutineStep): boolean {
  const element = elementOf(step);
  if (!element || kindOf(element) !== 'field') return false;
  const { role, type, name, locators } = element;
  return (
    locators.fieldName === 'q' ||
    /search|filter/i.test([role, type, name, locators.placeholder, locators.fieldName].join())
  );
}

export const setsField = (step: RoutineStep): boolean => SETS_A_FIELD.has(step.action) && !isSearch(step);

/** It may send what was filled in. */
export const isPress = (step: RoutineStep): boolean =>
  step.action === 'fillForm' ? Boolean(step.input.submit) : !isTravel(step) && !SETS_A_FIELD.has(step.action);

/** A pattern in which a part of the path stands for an id. */
export const hasId = (pattern = ''): boolean => /\/\/[^/]+\/.+\/\*/.test(pattern);

/** It is taken on one record's page, or in one of a list's rows. */
export function isOnOneRecord(step: RoutineStep): boolean {
  const element = elementOf(step);
  return hasId(step.page) || Boolean(element?.peers?.rows.length && isInRow(element) && !isTravel(step));
}

/** A single-page app keeps its query behind the `#`. */
function queryOf(address: string): { path: string; pairs: string[] } {
  const [path = '', query = ''] = address.split(/\?(?!.*\?)/);
  return { path, pairs: query.split('&').filter(Boolean) };
}

/**
 * The list in which a record was found, as it was before it was searched, narrowed or paged. For a page of results, that
 * is the page on which the search was made.
 */
export function listBehind(moves: Move[], position: number, title: string): string | undefined {
  const shown = moves[position]?.address;
  if (!shown) return undefined;
  const { path, pairs } = queryOf(shown);
  const name = stemsOf(title);
  const narrows = (pair: string): boolean => {
    const [, value = ''] = [...new URLSearchParams(pair)][0] ?? [];
    return PAGE_NUMBER.test(pair) || stemsOf(value).some((stem) => name.includes(stem));
  };
  const before = moves.slice(0, position);
  const plain = before.find(({ address }) => {
    const earlier = queryOf(address ?? '');
    const isSamePage =
      earlier.path === path && pairs.every((pair) => !NAMES_A_PAGE.test(pair) || earlier.pairs.includes(pair));
    return isSamePage && earlier.pairs.every((pair) => pairs.includes(pair) && !narrows(pair));
  });
  const searchedOn = pairs.some(narrows) ? before.findLast(isSearch)?.address : undefined;
  const kept = pairs.filter((pair) => !narrows(pair)).join('&');
  return plain?.address ?? (searchedOn !== shown && searchedOn ? searchedOn : kept ? `${path}?${kept}` : path);
}

/** Without the excursions that came back to their page with nothing done, and without a value that was typed over. */
export function withoutDetours(moves: Move[]): Move[] {
  const kept: Move[] = [];
  for (const move of moves) {
    const lastDeed = kept.findLastIndex((earlier) => !isTravel(earlier));
    const left = kept.findIndex(({ address }, at) => at > lastDeed && address && address === move.address);
    const wasAway = left >= 0 && kept.slice(left).some(({ address }) => address !== move.address);
    if (wasAway) kept.splice(left);
    const lastPress = kept.findLastIndex((earlier) => !setsField(earlier) || isPress(earlier));
    const field = (step: Move): string =>
      JSON.stringify([step.action, elementOf(step)?.name, elementOf(step)?.locators.xpath]);
    const replaced = kept.findIndex((earlier, at) => at > lastPress && field(earlier) === field(move));
    if (replaced >= 0 && isAction(move.action, 'fillForm', 'setChecked') && elementOf(move)) kept.splice(replaced, 1);
    kept.push(move);
  }
  return kept;
}
