import type { ActionContext, Outcome } from './action';
import type { Citation } from './endpoints/knowledge';
import type { Table } from './extraction';
import type { Memory, MemoryChange } from './memory';
import { isReadable } from './reader';
import type { Tab } from './tabs';

/** Each of these writes its own replies into the turn. */
export interface Knowledge {
  /** Answers from whatever bears on the question: attachments, the page, memories, earlier chats, the model. */
  answer(question: string, context: ActionContext): Promise<Outcome>;
  /** Answers from these pages alone. */
  askPages(question: string, tabs: Tab[], context: ActionContext): Promise<Outcome>;
  readPages(tabs: Tab[], summarise: boolean, context: ActionContext): Promise<Outcome>;
}

/** The `data` of each kind of card that goes with a reply. */
export interface KnowledgeCards {
  /** `quoted`: the reply already shows the passages. */
  citations: { citations: Citation[]; quoted: boolean };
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

/** "This page", unless the user turned it off, and the tabs that they added with `@`. */
export async function pagesInContext(context: ActionContext): Promise<Tab[]> {
  const { tabIds = [], withoutPage = !context.settings.pageContext } = context.run.attachments ?? {};
  if (tabIds.length === 0) return [await context.tab()];
  const own = withoutPage ? undefined : await context.tab().catch(() => undefined);
  const tabs = own && isReadable(own.url) && !tabIds.includes(own.id) ? [own] : [];
  for (const id of tabIds) tabs.push(await context.tab({ ids: [id] }));
  return tabs;
}
