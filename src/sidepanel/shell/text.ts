import { catalogue } from '../../lib/text';

export const text = catalogue('shell', {
  views: 'Views',
  chat: 'Chat',
  recent: 'Recent',
  routines: 'Routines',
  memory: 'Memory',
  settings: 'Settings',
  waiting: 'A request is waiting for your answer',
  newChat: 'New chat',
  storageFailure:
    'Deckhand could not open its stored data. Free some disk space or update Deckhand, then open it again.',
});
