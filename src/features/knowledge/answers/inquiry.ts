import type { RunContext } from '../../../core/actions/action';
import type { PageToAsk } from '../../../core/knowledge/knowledge';
import type { ModelRequest } from '../../../core/models/model';
import { type Conversation, disclosureOf } from './conversation';

/** A question about some pages. */
export interface Inquiry {
  question: string;
  pages: PageToAsk[];
  conversation: Conversation;
  context: RunContext;
  /** Gets the answer as it is written. */
  onText?: (soFar: string) => void;
}

export function disclosure({ conversation, pages }: Inquiry): Pick<ModelRequest, 'holds' | 'sources'> {
  const { holds, sources } = disclosureOf(conversation);
  return { holds: ['page', ...holds], sources: [...pages.flatMap((page) => page.sources), ...sources] };
}
