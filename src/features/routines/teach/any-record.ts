import type { Routine } from '../../../core/routines/routine';
import { isInRow } from '../heal/kinds';
import { lineUp } from './line-up';
import { elementOf, hasId, isPress, isSearch, isTravel } from './way';

/**
 * A routine that was recorded with no request opens one record by its link. This is the same routine for any record of
 * that list, or undefined where it opens none, or a parameter already says which.
 */
export function forAnyRecord(routine: Routine): Routine | undefined {
  const { steps, parameters, wordings } = routine;
  const position = steps.findIndex((step) => {
    const link = isTravel(step) ? elementOf(step) : undefined;
    return link && isInRow(link) && hasId(step.expect?.url);
  });
  const way = steps.slice(0, position);
  const onlyLooks = way.every((step) => isTravel(step) || isSearch(step) || (isPress(step) && way.some(isSearch)));
  const opening = steps[position];
  const link = opening && elementOf(opening);
  if (!link) return undefined;
  const { id, page, input } = opening;
  const list = page?.replace(/\*$/, '');
  if (wordings || !onlyLooks || !list || list.includes('*') || JSON.stringify(input).includes('{{')) return undefined;

  const title = link.name.replace(/["“”]/g, '');
  const addresses = new Map([[id, list]]);
  const lined = lineUp({
    request: `"${title}"`,
    draft: { steps: steps.slice(position), parameters, notes: [], addresses },
  });
  return lined.unused.length === 0 ? { ...routine, steps: lined.steps, parameters: lined.parameters } : undefined;
}
