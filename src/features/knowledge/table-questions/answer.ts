import type { ActionContext, RunContext } from '../../../core/actions/action';
import { orNothing, UserError } from '../../../core/app/errors';
import type { TableAnswer } from '../../../core/knowledge/extraction';
import { knowledgeCard } from '../../../core/knowledge/knowledge';
import { escapeMarkdown } from '../../../lib/markdown';
import type { FoundDataset, PageColumn, PageRow } from '../../../core/knowledge/reader';
import { step, type Step } from '../../../core/actions/step';
import type { Tab } from '../../../core/tabs/tabs';
import { gather, type Gathered } from '../extraction/gather';
import { columnsOf, rowsOf } from '../extraction/sheet';
import { statedCount } from '../extraction/stated-count';
import { completeByModel, isComplete, mayBeCompleted } from './ask-model';
import { compute } from './compute';
import { type Field, fieldsOf, mayBeComputed, type Query, readQuery } from './query';
import { text } from './text';

const TABLES_TRIED = 12;
/** A question should not keep the user's tab busy for minutes. */
const MOST_PAGES = 40;
const MOST_WORDS_ON_LATER_PAGES = 3;

interface Candidate {
  dataset: FoundDataset;
  /** How much of the question it leaves open. */
  doubts: number;
}

interface Reading {
  fields: Field[];
  query: Query;
}

function read(question: string, dataset: FoundDataset, columns: PageColumn[], rows: PageRow[], tab: Tab): Reading {
  const fields = fieldsOf(columnsOf(columns, rows));
  // The page's title names its main list, and says nothing of a table that has a heading of its own further down.
  const about = [dataset.title, dataset.heading, dataset.title ? '' : tab.title];
  const counted = dataset.captions
    .filter(({ isInPager }) => isInPager)
    .map((caption) => caption.text.replace(/\d/g, ''));
  return { fields, query: readQuery(question, fields, [...about, ...counted].join(' ')) };
}

/** The table that accounts for most of the question. Of cards, which any list of links looks like, only the main ones count. */
function tableFor(question: string, datasets: FoundDataset[], tab: Tab): Candidate | undefined {
  const candidates = datasets
    .filter(({ kind, rows }, place) => rows.length > 1 && (kind === 'table' || place === 0))
    .slice(0, TABLES_TRIED)
    .flatMap((dataset) => {
      const { query, fields } = read(question, dataset, dataset.columns, dataset.rows, tab);
      const hasLaterPages =
        (statedCount(dataset, dataset.rows.length)?.count ?? 0) > dataset.rows.length || dataset.mayScroll;
      const mayYetBeRead = hasLaterPages && query.unread.length <= MOST_WORDS_ON_LATER_PAGES && query.unread.length > 0;
      const isTied =
        query.isTied || (dataset === datasets[0] && dataset.kind === 'table' && mayBeCompleted(query, question));
      // A table further down an article is not of whatever the question asks about, and nor are cards that are only listed.
      const isComputed = dataset.kind === 'table' || query.operation !== 'list';
      const isOfItsRows = !query.strangeNoun || (dataset === datasets[0] && isComputed);
      const fits =
        fields.length > 0 &&
        isTied &&
        isOfItsRows &&
        (isComplete(query) || mayBeCompleted(query, question) || mayYetBeRead);
      return fits
        ? [{ dataset, doubts: query.unread.length + Number(!isComplete(query)) + (query.strangeNoun ? 0.5 : 0) }]
        : [];
    });
  return candidates.toSorted((a, b) => a.doubts - b.doubts)[0];
}

async function findTable(question: string, tab: Tab, context: RunContext): Promise<Candidate | undefined> {
  const page = await context.services.reader.datasets(tab.id, context.signal).catch(orNothing(context));
  return page && tableFor(question, page.datasets, tab);
}

/** A question whose every word a table of this page accounts for needs no model to read it. */
export async function tableCommand(prompt: string, context: RunContext): Promise<Step[] | undefined> {
  const { tabIds = [], selection, withoutPage = !context.settings.pageContext } = context.run.attachments ?? {};
  const isAsked = /^(?:how|which|what|who)\b/i.test(prompt) && mayBeComputed(prompt);
  if (!isAsked || withoutPage || selection || tabIds.length > 0) return undefined;
  const tab = await context.tab().catch(orNothing(context));
  const found = tab && (await findTable(prompt, tab, context));
  return found?.doubts === 0 ? [step('answer', { question: prompt })] : undefined;
}

function isWhole({ ending, stated, records, beganLate }: Gathered): boolean {
  return stated && stated.count >= records.length ? stated.count === records.length : ending === 'end' && !beganLate;
}

/** Reads every page of the list, and takes the tab back to where the user had it. */
async function allRows(dataset: FoundDataset, tab: Tab, context: ActionContext): Promise<Gathered> {
  context.follow(tab.id);
  const gathered = await gather(dataset, tab.id, { pages: MOST_PAGES, fromStart: true, onlySurePager: true }, context);
  if ((await context.tab()).url !== tab.url) await context.perform(step('navigateTo', { url: tab.url }));
  return gathered;
}

/** Undefined for a question that no table of the page can settle, which is then one for the page's text. */
export async function answerFromTable(
  question: string,
  tabId: number,
  context: ActionContext,
): Promise<TableAnswer | undefined> {
  const tab = mayBeComputed(question) ? await context.services.tabs.get(tabId) : undefined;
  const { dataset } = (tab && (await findTable(question, tab, context))) ?? {};
  if (!tab || !dataset) return undefined;

  const gathered = await allRows(dataset, tab, context);
  const { fields, query: own } = read(question, dataset, gathered.columns, gathered.records, tab);
  const query =
    !isComplete(own) && mayBeCompleted(own, question)
      ? await completeByModel(own, question, fields, dataset.url, context).catch(orNothing(context))
      : own;
  if (!query || !isComplete(query)) return undefined;

  const { answer: computed, used, doubt: ofUnits } = compute(query, fields);
  const count = gathered.records.length;
  const doubts = [
    !isWhole(gathered) && text.partial({ count }),
    gathered.ending instanceof UserError && gathered.ending.message,
    query.strangeNoun && text.anyRow({ noun: query.strangeNoun }),
    ofUnits,
  ].filter((doubt) => typeof doubt === 'string');
  const answer = [computed, ...doubts.map(escapeMarkdown)].join(' ');
  const all = rowsOf(fields, count);
  const table = {
    title: dataset.title || tab.title,
    columns: fields.map(({ name }) => name),
    rows: used.map((y) => all[y]).filter((row) => row !== undefined),
  };
  context.say(answer, used.length > 0 ? knowledgeCard('dataset', table) : undefined);
  const proof = doubts[0] ? { doubt: doubts[0] } : { evidence: text.computed() };
  return { summary: '', ...proof, data: { answer, citations: [], columns: table.columns, rows: table.rows } };
}
