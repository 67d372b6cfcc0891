import { catalogue } from '../../lib/text';

export const text = catalogue('recent', {
  search: 'Search chats',
  chats: 'Chats',
  messages: { one: '{count} message', other: '{count} messages' },
  found: { one: '{count} chat found', other: '{count} chats found' },
  running: 'Running',
  waiting: 'Waiting for you',
  more: 'Show older chats',
  emptyTitle: 'No chats yet',
  empty: 'Every chat is kept here, on this device, until you delete it.',
  noMatchTitle: 'Nothing found',
  noMatch: 'No chat has all of those words. Try fewer.',
  rename: 'Rename',
  title: 'Chat title',
  export: 'Export as Markdown',
  delete: 'Delete',
  deleted: 'Deleted “{title}”.',
  you: 'You',
  stopped: 'Stopped.',
  unverified: 'not confirmed',
  rephrasedFrom: 'Rephrased from: {original}',
});
