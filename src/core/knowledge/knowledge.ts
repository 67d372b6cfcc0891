import type { ActionContext, Outcome, RunContext } from '../actions/action';
import type { Citation } from '../endpoints/knowledge';
import type { Table } from './extraction';
import type { Memory, MemoryChange } from './memory';
import type { PageDocument } from './reader';
import type { Tab } from '../tabs/tabs';

export type PageToAsk = Pick<PageDocument, 'url' | 'title' | 'blocks' | 'aside' | 'sources'> & { tabId: number };

/** What pages say to a question. The `citations` are the sentences or passages that it rests on. */
export type Finding = { citations: Citation[] } & (
  | { kind: 'none' }
  /** With no model, the best passages. They may not answer it. */
  | { kind: 'passages' }
  /** A model picked these sentences, and then wrote a name or figure that they lack. */
  | { kind: 'withheld' }
  /** A few of the page's own words. */
  | { kind: 'copied'; words: string; isSure: boolean }
  /** A model's words; `marked` has the citations' numbers. `isSure`: each statement was found in a sentence. */
  | { kind: 'written'; words: string; marked: string; isSure: boolean }
  /** A model's words, which code could not match with the sentences: reworded, translated or calculated. */
  | { kind: 'unchecked'; words: string }
);

/** Some words that are put forward as the answer to a question, with the text that they come from. */
export interface Claim {
  question: string;
  answer: string;
  text: string;
}

/** Each of these but `lookUp` and `vouchesFor` writes its own replies into the turn. */
export interface Knowledge {
  /** Answers from whatever bears on the question: attachments, the page, memories, earlier chats, the model. */
  answer(question: string, context: ActionContext): Promise<Outcome>;
  /** Answers from what the model knows, under that label. */
  askModel(question: string, context: ActionContext): Promise<Outcome>;
  /** Looks for an answer in a tab's text, and shows nothing. */
  lookUp(question: string, tab: Tab, context: RunContext): Promise<Finding>;
  /** Whether the model, shown the claim alone, agrees that its text gives that answer. `source` is the text's address. */
  vouchesFor(claim: Claim, source: string, context: RunContext): Promise<boolean>;
  /** Answers from these pages alone. */
  askPages(question: string, tabs: Tab[], context: ActionContext): Promise<Outcome>;
  readPages(tabs: Tab[], summarise: boolean, context: ActionContext): Promise<Outcome>;
}

/** The `data` of each kind of card that goes with a reply. */
export interface KnowledgeCards {
  /** `quoted`: the reply already shows the passages. */
  citations: { citations: Citation[]; quoted: boolean };
  /** After a question that the page does not answer. `keywords` is empty where there is no site to search. */
  'ways-on': { question: string; keywords: string; hasModel: boolean };
  dataset: Table;
  'memories-used': Pick<Memory, 'id' | 'text'>[];
  'memory-captured': MemoryChange;
}

export function knowledgeCard<Kind extends keyof KnowledgeCards>(
  kind: Kind,
  data: KnowledgeCards[Kind],
): { kind: Kind; data: KnowledgeCards[Kind] } {
  return { kind, data };
}
