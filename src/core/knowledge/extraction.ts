import { z } from 'zod';
import type { ActionContext, Outcome } from '../actions/action';
import type { Tab } from '../tabs/tabs';

export const MAX_EXTRACTED_PAGES = 1000;
export const MAX_EXTRACTED_ROWS = 20_000;

export const extractionSchema = z.object({
  what: z.string().trim().max(300).optional().describe('Which table, or which columns.'),
  pages: z.int().min(1).max(MAX_EXTRACTED_PAGES).default(1).describe('How many pages to read, following "next".'),
  links: z.boolean().optional().describe('Add the address of each link.'),
  images: z.boolean().optional().describe('Add the address of each picture.'),
  fromRowPages: z.string().trim().max(300).optional().describe("The values to read on each row's own page."),
});
export type Extraction = z.infer<typeof extractionSchema>;

export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
}

/** A JSON file with an object for each row. */
export function toJson({ columns, rows }: Table): string {
  const records = rows.map((row) => Object.fromEntries(columns.map((name, x) => [name, row[x] ?? ''])));
  return `${JSON.stringify(records, null, 2)}\n`;
}

export interface TableAnswer extends Outcome {
  data: Omit<Table, 'title'> & { answer: string; citations: [] };
}

export interface Extractor {
  /** Writes the table into the turn. Where rows are known to be missing it then throws `incomplete`. */
  extract(request: Extraction, tab: Tab, context: ActionContext): Promise<Outcome>;
  /** Computes the answer from all the rows of a table. Undefined, with nothing said, if no table can settle it. */
  answer(question: string, tabId: number, context: ActionContext): Promise<TableAnswer | undefined>;
}
