import type { ActionContext } from '../../../core/actions/action';
import type { Target } from '../../../core/pages/element';
import { UserError } from '../../../core/app/errors';
import { MAX_EXTRACTED_ROWS } from '../../../core/knowledge/extraction';
import type { Watch } from '../../../core/routines/schedule';
import { truncate } from '../../../lib/text';
import { lookAt } from '../../../planner/page/tree';
import { firstDataset } from '../../knowledge/extraction/await-rows';
import { gather } from '../../knowledge/extraction/gather';
import { valueOnPage } from '../../knowledge/extraction/record-values';
import { rowAddresses } from '../../knowledge/extraction/row-pages';
import { columnsOf, namingColumn } from '../../knowledge/extraction/sheet';
import { text } from './text';

const MOST_PAGES = 20;
const ROWS_NAMED = 3;
const LONGEST_VALUE = 200;
const MET = 'met';

/** One look at what is watched. */
export interface Sighting {
  /** What the next look is compared with. */
  seen: string[];
  /** There is something to tell. */
  isNews: boolean;
  words: string;
}

async function digestOf(words: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(words));
  return new DataView(digest).getBigUint64(0, true).toString(36);
}

/** A shop's price often has no label, and is then known by its shape. */
async function valueOf(target: Target, context: ActionContext): Promise<string> {
  const value = await context.services.conditions.read(target, context).catch(async (error: unknown) => {
    const isUnlabelled = error instanceof UserError && error.code === 'not-found' && typeof target === 'string';
    const found = isUnlabelled && valueOnPage(await lookAt((await context.tab()).id, context), target);
    if (!found) throw error;
    return found;
  });
  return truncate(value.replace(/\s+/g, ' '), LONGEST_VALUE);
}

/** A row is known by its own page or else its name, so that an edit or "2 minutes ago" does not make it new. */
async function rowsSeen(what: string, before: string[] | undefined, context: ActionContext): Promise<Sighting> {
  const tab = await context.tab();
  const { dataset } = await firstDataset(tab.id, what, context);
  const { columns, records, ending } = await gather(
    dataset,
    tab.id,
    { pages: MOST_PAGES, fromStart: true, onlySurePager: true },
    context,
  );
  if (ending instanceof UserError) throw ending;
  const names = namingColumn(columnsOf(columns, records))?.values ?? [];
  const addresses = rowAddresses(records, tab.url);
  const twins = new Map<string, number>();
  const identities = records.map((_, y) => {
    const identity = addresses?.[y] || (names[y] ?? '');
    return `${identity} ${twins.set(identity, (twins.get(identity) ?? 0) + 1).get(identity)}`;
  });
  const marks = await Promise.all(identities.map(digestOf));
  const known = new Set(before ?? marks);
  const isFresh = marks.map((mark) => !known.has(mark));
  const fresh = names.filter((_, y) => isFresh[y]).map((name) => truncate(name, 60));
  const rows = [...fresh.slice(0, ROWS_NAMED), ...(fresh.length > ROWS_NAMED ? ['…'] : [])].join(', ');
  return {
    seen: [...new Set([...marks, ...known])].slice(0, MAX_EXTRACTED_ROWS),
    isNews: fresh.length > 0,
    words: fresh.length > 0 ? text.newRows({ count: fresh.length, rows }) : text.noNewRows({ count: records.length }),
  };
}

async function changeSeen(
  target: string | undefined,
  [before]: string[] = [],
  context: ActionContext,
): Promise<Sighting> {
  const { services, signal } = context;
  const value = target
    ? await valueOf(target, context)
    : await digestOf((await services.reader.read((await context.tab()).id, signal)).markdown);
  const isNews = before !== undefined && before !== value;
  if (!target) return { seen: [value], isNews, words: isNews ? text.pageChanged() : before ? text.unchanged() : '' };
  return { seen: [value], isNews, words: isNews ? text.changed({ before, value }) : text.value({ value }) };
}

/** Looks at the working tab. A condition is news when it comes about, and not again for as long as it holds. */
export async function observe(
  { test, words }: Watch,
  before: string[] | undefined,
  context: ActionContext,
): Promise<Sighting> {
  if (test.on === 'rows') return rowsSeen(test.what, before, context);
  if (test.on === 'change') return changeSeen(test.target, before, context);
  const { conditions } = context.services;
  const value = test.on === 'value' && test.target ? await valueOf(test.target, context) : undefined;
  const holds =
    test.on === 'value' && value !== undefined
      ? conditions.compare(value, test)
      : await conditions.holds(test, context);
  const said = value === undefined ? (holds ? text.met : text.notMet)({ words }) : text.value({ value });
  return { seen: holds ? [MET] : [], isNews: holds && !before?.includes(MET), words: said };
}
