import { catalogue } from '../../../lib/text';

export const text = catalogue('noteActions', {
  search: 'Search the vault for “{query}”',
  found: { one: '{count} note matches “{query}”:', other: '{count} notes match “{query}”:' },
  more: '…and {count} more.',
  noHits: 'No note matches “{query}”. Try fewer or other words.',
  read: 'Read the note “{name}”',
  readNote: 'Read {path}.',
  create: 'Create the note “{title}”',
  clip: 'Clip this page to Obsidian',
  saved: 'Saved {path} in Obsidian.',
  append: 'Add to this chat’s note',
  screenshot: 'Save a screenshot to Obsidian',
  added: 'Added to {path}.',
  queued: 'Obsidian is not answering, so this waits in the outbox and will be added when it does.',
  noChat: 'Only a chat has a note.',
  nothingToSave: 'There is nothing to save yet. Say what the note should hold.',
});
