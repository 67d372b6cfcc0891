import type { ActionContext, Outcome } from '../../core/action';
import { isOnSite } from '../../core/address';
import { earlierResults } from '../../core/earlier-results';
import { UserError } from '../../core/errors';
import type { Notes } from '../../core/notes';
import { text } from './text';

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
