import { catalogue } from '../../lib/text';

export const text = catalogue('welcome', {
  title: 'Welcome to Deckhand',
  lead: 'Say what you want, and your browser does it.',
  local: 'It runs on this device. Nothing is sent to a cloud model unless you agree.',
  reads: 'It reads your tabs’ titles and the page that it works on. Chats and facts that you tell it are kept here.',
  careful: 'It asks before it pays, sends or deletes, and tab changes can be undone.',
  reach: 'Press {shortcut} to open this panel.',
  tryOne: 'Try one now. These need no model:',
  model: 'For requests in your own words',
  chooseModel: 'Choose a model in Settings',
  done: 'Got it',
});
