import { hostOf } from '../../lib/address';
import { isReadable } from '../../core/knowledge/reader';
import { fold } from '../../lib/words';
import type { Suggestion } from '../composer/suggestions';
import { attach, attachments, compose, settings } from '../state';
import { toast } from '../ui/toast';
import { text } from './text';

/** Not the `@` of an email address. */
const MENTION = /(?<=^|\s)@([^\s@]*)$/;
const MOST_OFFERED = 8;
const MOST_TABS = 20;

/** `@` and a part of a title or an address offers the open tabs, the most recently used first. */
export default async function suggestTabs(draft: string): Promise<Suggestion[]> {
  const typed = MENTION.exec(draft)?.[1];
  if (typed === undefined) return [];
  const added = attachments.value.tabIds ?? [];
  const pick = (id: number): void => {
    if (added.length >= MOST_TABS) return toast(text.tooManyTabs({ limit: MOST_TABS }), { error: true });
    attach({ tabIds: [...added, id] });
    compose(draft.replace(MENTION, ''));
  };
  return (await chrome.tabs.query({ windowType: 'normal' }))
    .flatMap(({ id, url = '', title = '', lastAccessed = 0 }) =>
      id === undefined ? [] : { id, url, title, lastAccessed },
    )
    .filter(({ id, url }) => isReadable(url, settings.value.blockedSites) && !added.includes(id))
    .filter(({ url, title }) => fold(`${title} ${hostOf(url)}`).includes(fold(typed)))
    .sort((a, b) => b.lastAccessed - a.lastAccessed)
    .slice(0, MOST_OFFERED)
    .map(({ id, url, title }) => ({ label: title || url, detail: hostOf(url), pick: () => pick(id) }));
}
