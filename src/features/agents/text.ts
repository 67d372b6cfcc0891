import { catalogue } from '../../lib/text';

export const text = catalogue('agents', {
  notVisible: 'That page is closed, or no longer shared. List the pages, or open a new one.',
  withheld: '{site} is a private or blocked site in Deckhand’s Settings, so nothing from it is given to an agent.',
  noCode: 'Enter the pairing code first. “deckhand pair” prints it.',
  notLoopback: 'The browser is lent only to this computer. For a remote agent, forward its port with “ssh -L”.',

  hint: 'Click an element. ↑ widens, Esc cancels.',
  boxTitle: 'Annotate this element',
  placeholder: 'What should change?',
  send: 'Send',
  add: 'Add to list',
  ask: 'Ask Deckhand',
  cancel: 'Cancel',
  cannotPick: 'Chrome lets no extension into this page. Go to a web page, then press Alt+A.',
  blocked: '{site} is one of your blocked sites. You can change that in Settings.',
  expired: 'This annotation has lapsed. Copy your words, and press Alt+A to point again.',
  noInstruction: 'Say what should change.',
  listFull: 'The list holds {limit} annotations at most. Submit or remove some first (Alt+Shift+A).',
  listEmpty: 'The list is empty. Press Alt+A to point at an element.',
  added: { one: 'Added. Alt+Shift+A opens the list.', other: 'Added: {count} in the list. Alt+Shift+A opens it.' },
  sent: { one: 'Sent to “{session}”.', other: 'Sent {count} annotations to “{session}”.' },
  kept: '{problem} It stays in the list (Alt+Shift+A).',
  asked: 'It is in Deckhand’s message box: press Enter there to ask.',
  aboutIt: 'What is this element?',
  unreachable: 'No agent answers at {endpoint}. Start OpenCode with the Deckhand plugin, or “deckhand mcp”.',
  notAReceiver: 'Another program answers at {endpoint}. Change the endpoint in Settings, under Coding agents.',
});
