import { UserError } from '../../../core/app/errors';
import { truncate } from '../../../lib/text';
import { isRowNoun } from '../../page/records';
import { mainRowsOf, openerOfRow } from '../../page/rows';
import { type Page, type Part, shownParts } from '../../page/tree';
import { actOnTicked } from './bulk';
import { backToList, pagesOfList } from './lists';
import { Pursuit } from './pursuit';
import { goToList } from './reach';
import { text } from './text';
import { wishOf } from './wish';
import { writeTo } from './write';
import { identityOf, nameIn, rowsToTake } from './rows-to-take';

/** A card that is alone in its list no longer looks like a row. Its link is still the same. */
const lastLinkTo = (page: Page, identity: string, count: number): Part | undefined =>
  shownParts(page).find((part) => count === 1 && part.tag === 'a' && identityOf(part) === identity);

/** Does the goal to every row that fits, after one approval that lists them. Resolves with how many there were. */
export async function writeToEach(pursuit: Pursuit): Promise<number> {
  const { exploration, goal } = pursuit;
  await goToList(pursuit);
  pursuit.notePlace();
  // In a list of products, "all lamps" are not all of its rows.
  const isCondition = pursuit.said(goal.noun) && !isRowNoun(goal.noun) && !(await pursuit.isAbout(goal.noun));
  const sought = isCondition
    ? new Pursuit(exploration, { ...goal, name: `${goal.noun} ${goal.name}`.trim() })
    : pursuit;
  const { list, identities, passed } = await rowsToTake(sought);
  if (identities.length === 0) return 0;
  await exploration.context.authorize({
    kind: 'rows',
    task: truncate(exploration.goal, 120),
    rows: identities.map(nameIn),
  });

  const left = new Set(identities);
  const isPassed = (row: Part): boolean =>
    passed.some(({ identity, shown }) => shown === row.text && identity === identityOf(row));
  const rowsLeft = (): Part[] =>
    mainRowsOf(exploration.page, goal.noun).filter((row) => left.has(identityOf(row)) && !isPassed(row));
  let hasBulkAction = true;
  for (let [next] = left; next !== undefined; [next] = left) {
    // Acting may take rows off the list or reorder it, so each round starts from its first page.
    if (rowsLeft().length === 0 || exploration.page.index.url !== list) await backToList(pursuit, list);
    for await (const _ of pagesOfList(pursuit)) if (rowsLeft().length > 0) break;
    const rows = rowsLeft();
    const [row] = rows;
    hasBulkAction &&= row !== undefined && (await actOnTicked(pursuit, rows, wishOf(pursuit)));
    const title = nameIn(row ? identityOf(row) : next);
    const opener = row ? openerOfRow(row) : lastLinkTo(exploration.page, next, left.size);
    if (!opener || !(hasBulkAction || (await writeTo(pursuit, { title, row, opener })))) {
      const why = pursuit.failure(nameIn(next));
      if (left.size === identities.length) throw why;
      throw new UserError(
        `${text.partly({ done: identities.length - left.size, count: identities.length })} ${why.message}`,
        'partly-done',
      );
    }
    if (!exploration.writing?.evidence) exploration.doubts.push(text.noWordOn({ name: title }));
    for (const done of hasBulkAction ? rows.map(identityOf) : [row ? identityOf(row) : next]) left.delete(done);
  }
  return identities.length;
}
