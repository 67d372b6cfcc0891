import type { ActionContext } from '../../../core/actions/action';
import type { ElementSignature } from '../../../core/pages/element';
import { targetName } from '../../../wording/elements';
import { UserError } from '../../../core/app/errors';
import { type Loop, type LoopRow, MAX_LOOP_PAGES, MAX_LOOP_ROWS, type RowQuery } from '../../../core/routines/loop';
import { SECRET_TOKEN, withoutCardNumbers } from '../../../lib/secrets';
import { siteGoal } from '../../../core/pages/site-goal';
import { escapeMarkdown } from '../../../lib/markdown';
import { truncate } from '../../../lib/text';
import { addressOf } from '../../../planner/page/regions';
import { holdsTerms, mainRowsOf } from '../../../planner/page/rows';
import { columnOf } from '../../../planner/page/tables';
import { lineage, type Page, type Part, roleOf, subtree } from '../../../planner/page/tree';
import { identityOf, rowsToTake } from '../../../planner/pursue/site/rows-to-take';
import { Pursuit } from '../../../planner/pursue/site/pursuit';
import { goToList } from '../../../planner/pursue/site/reach';
import { situate } from '../../../planner/pursue/site/situate';
import { Exploration } from '../../../planner/widgets/exploration';
import { holdsPhrase } from '../../../planner/words/terms';
import { chooseDataset } from '../../knowledge/extraction/choose';
import { statedCount } from '../../knowledge/extraction/stated-count';
import { listOf, openerOf, twinMarkOf } from './present-row';
import { text } from './text';
import { awaitRows, rewind } from './turns';
import { compare, sourceOf, valueInRow, wordsOfTarget } from './values';

const NAME_LENGTH = 120;

interface Seen extends Required<Pick<LoopRow, 'name' | 'identity' | 'twin'>>, Pick<LoopRow, 'address'> {
  /** Undefined where the row does not show the value that the query tests. */
  fits?: boolean;
  /** How surely it is the row that was done already: 0 for not at all. */
  likeDone: number;
}

/** Where a list is empty, the page's likeliest list is its menu. */
const isInMenu = (row: Part): boolean =>
  lineage(row).some((part) => /^(?:nav|aside|footer)$/.test(part.tag) || /^(?:navigation|menu)$/.test(roleOf(part)));

function likenessTo({ locators: { href }, context = '', name }: ElementSignature, row: Part, page: Page): number {
  const links = subtree(row).flatMap((part) => addressOf(part, page) ?? []);
  if (href && links.includes(href)) return Infinity;
  const title = openerOf(row).text;
  const linksThere = href !== undefined && links.some((link) => listOf(link) === listOf(href));
  // A link that goes on past this title was that of another row, which is gone.
  if (href && name.startsWith(`${title} `)) return 0;
  return holdsPhrase(`${name} ${context}`, title) ? title.length * (linksThere ? 2 : 1) : 0;
}

function see(row: Part, page: Page, { where, done }: RowQuery): Seen {
  const opener = openerOf(row);
  const value = where && (where.value ?? valueInRow(row, wordsOfTarget(sourceOf(where))));
  const hasNoAmount = where && value === '' && /below|above/.test(where.test);
  const name = withoutCardNumbers(opener.text).replace(SECRET_TOKEN, 'SECRET $1').replace(/\s+/g, ' ');
  return {
    name: truncate(name, NAME_LENGTH),
    identity: identityOf(row),
    twin: twinMarkOf(row),
    address: addressOf(opener, page),
    fits: !where || (value === undefined ? undefined : !hasNoAmount && compare(value, where)),
    likeDone: done ? likenessTo(done, row, page) : 0,
  };
}

/** In "with status Sent", the column's name is no word of the rows. */
function withoutHeadings(words: string, [row]: Part[]): string {
  const headings = row?.children.map(columnOf) ?? [];
  const left = words.split(' ').filter((word) => !headings.some((heading) => holdsTerms(heading, word)));
  return left.join(' ') || words;
}

async function reachList({ noun, which, place, except }: RowQuery, context: ActionContext): Promise<Pursuit> {
  const exploration = new Exploration([which, noun, place].join(' '), context);
  await exploration.look();
  await awaitRows(exploration, noun);
  const isInRows = mainRowsOf(exploration.page, noun).some((row) => holdsTerms(row.text, place));
  const goal = siteGoal({ kind: 'act', many: true, noun, except, name: isInRows ? `${which} ${place}`.trim() : which });
  if (place && !isInRows) await situate(exploration, { ...goal, place });
  await goToList(new Pursuit(exploration, goal));
  return new Pursuit(exploration, { ...goal, name: withoutHeadings(goal.name, mainRowsOf(exploration.page, noun)) });
}

/** How many rows the list in front says that it has, where it says so plainly. */
async function sureCount(tabId: number, { services, signal }: ActionContext): Promise<number | undefined> {
  const { datasets } = await services.reader.datasets(tabId, signal);
  const dataset = chooseDataset(datasets, '');
  const stated = dataset && statedCount(dataset, dataset.rows.length);
  return stated?.isSure ? stated.count : undefined;
}

/** Lists a loop's rows, with the finder that serves "do this to all of them". */
export async function gather(query: RowQuery, context: ActionContext): Promise<Loop> {
  const pursuit = await reachList(query, context);
  const { exploration } = pursuit;
  pursuit.mostTurns = query.thisPageOnly ? 0 : MAX_LOOP_PAGES;
  if (!query.thisPageOnly) await rewind(exploration, query.noun);

  const seen = new Map<string, Seen>();
  /** A list that grows shows its earlier rows again, perhaps with a newer "2 minutes ago". */
  const byElement = new Map<string, string>();
  const shownOn = new Map<string, Page>();
  const identify = (row: Part): string => {
    if (isInMenu(row)) return '';
    const { page } = exploration;
    const found = see(row, page, query);
    const element = `${page.index.pageId} ${row.key} ${found.identity} ${found.address}`;
    const known = byElement.get(element);
    if (known) return known;
    const key = `${found.identity} ${found.twin}`;
    if (shownOn.get(key) === page) throw new UserError(text.twins({ name: found.name }), 'ambiguous');
    byElement.set(element, key);
    shownOn.set(key, page);
    if (seen.set(key, found).size > MAX_LOOP_ROWS)
      throw new UserError(text.tooManyRows({ limit: MAX_LOOP_ROWS }), 'too-long');
    context.status(text.listing({ count: seen.size }));
    return key;
  };
  const { list, identities, passed, count } = await rowsToTake(pursuit, identify);
  const stated = query.thisPageOnly ? undefined : await sureCount(exploration.page.index.tabId, context);

  const listed = identities.flatMap((key) => seen.get(key) ?? []);
  if (listed.length > 0 && listed.every(({ fits }) => fits === undefined))
    throw new UserError(text.noColumn({ target: targetName(query.where?.target) }), 'not-found');
  const [done] = listed.filter(({ likeDone }) => likeDone > 0).sort((a, b) => b.likeDone - a.likeDone);
  const namesakes = Map.groupBy([...listed, ...passed], ({ identity }) => identity);
  const rows = listed
    .filter((row) => row.fits && row !== done)
    .map(({ name, identity, twin, address }) => ({
      name,
      identity,
      address,
      twin: namesakes.get(identity)?.length === 1 ? undefined : twin,
    }));
  // A saved routine may find nothing to do today. A typed request has more likely been misread.
  if (rows.length === 0 && !context.step.tag) throw new UserError(text.noRows(), 'not-found');
  if (done) context.say(escapeMarkdown(text.doneAlready({ name: done.name })));
  const isPartial = stated !== undefined && stated > count;
  if (isPartial) context.say(text.onlyPart({ count, total: stated }));
  return {
    list,
    noun: query.noun,
    as: query.as,
    rows,
    tabId: exploration.page.index.tabId,
    isPartial: isPartial || undefined,
  };
}
