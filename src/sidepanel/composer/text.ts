import { catalogue } from '../../lib/text';

export const text = catalogue('composer', {
  message: 'Message',
  placeholder: 'Say what to do, or type /',
  send: 'Send',
  stop: 'Stop',
  suggestions: 'Suggestions',
  attach: 'Attach files',
  file: 'File',
  tab: 'Tab',
  fileTooLarge: '“{name}” is larger than {limit} MB, so nothing was attached. Choose a smaller file.',
  tooManyFiles: 'A message takes at most {limit} files, so nothing was attached. Choose fewer.',
  pasteTooLong: 'That text has {length} characters, and a message takes {limit}, so it was not pasted. Copy less.',
  slashHelp: 'Show every command',
  slashRun: 'Run a routine',
  slashSearch: 'Search {site}',
  slashVault: 'Search your Obsidian vault',
  slashIntent: 'Set what this chat is about',
});
