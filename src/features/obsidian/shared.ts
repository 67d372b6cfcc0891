import type { ActionContext, Outcome } from '../../core/actions/action';
import { isOnSite } from '../../lib/address';
import { earlierResults } from '../../core/actions/earlier-results';
import { UserError } from '../../core/app/errors';
import type { Notes } from '../../core/integrations/notes';
import { text } from './actions/text';

/** The user's own words, or, for "that", what Deckhand last said. */
export async function contentOf(
  given: string | undefined,
  context: ActionContext,
): Promise<{ markdown: string; pageUrl?: string }> {
  if (given && !/^(it|that|this|(the|that|this|your) (answer|summary|results?|reply))$/i.test(given))
    return { markdown: given };
  const { text: markdown, sources } = await earlierResults(context);
  if (!markdown) throw new UserError(text.nothingToSave());
  const isPrivate = (url: string): boolean => context.settings.privateSites.some((site) => isOnSite(url, site));
  return { markdown, pageUrl: sources.find(isPrivate) ?? sources[0] };
}

export async function addToChatNote(
  context: ActionContext,
  addition: Parameters<Notes['addToChatNote']>[1],
  pageUrl?: string,
): Promise<Outcome> {
  if (!context.run.chatId) throw new UserError(text.noChat());
  const path = await context.services.notes.addToChatNote(context.run.chatId, addition, pageUrl);
  return path ? { summary: text.added({ path }) } : { summary: text.queued(), unverified: true };
}
