import { catalogue } from '../../lib/text';

export const text = catalogue('settings', {
  contents: 'Sections',
  appearance: 'Appearance',
  theme: 'Theme',
  textSize: 'Text size',
  small: 'Small',
  medium: 'Medium',
  large: 'Large',
  language: 'Language',
  browserLanguage: 'Same as the browser',
  translationNote: 'The translations are model-made. Commands that need no model are in English.',

  safety: 'Safety',
  trustedInput: 'Trusted input',
  trustedInputHint:
    'Clicks and keys reach pages as yours do, and Chrome shows its debugging bar meanwhile. When off, they are simulated, which some pages ignore.',
  approvals: 'Always allowed',
  noApprovals: 'Nothing yet. What you answer with “Always allow” is listed here.',
  revoke: 'Ask again on {site}: {what}',
  cloudConsent: 'Receive what is sent to a model',
  everyCloudModel: 'Every cloud provider',
  blockedSites: 'Blocked sites',
  blockedHint: 'Deckhand neither reads nor acts on these sites or their subdomains.',
  block: 'Block this site',

  data: 'Your data',
  dataHint:
    'Chats, routines, schedules, batches, memories and settings are stored on this device. An import adds to them.',
  includeKeys: 'Include keys and tokens',
  includeKeysHint: 'Anyone who has the file can then use them.',
  exportBackup: 'Export backup',
  tooLargeToImport:
    'The backup was saved, but it is over {limit} MB, which is more than an import takes. Delete some chats, then export again.',
  importBackup: 'Import backup',
  importing: 'Importing',
  imported: 'Imported {contents}.',
  importedNothing: 'The backup holds nothing new, so nothing changed.',
  keysNeeded: 'Enter the key again for {names}.',
  schedulesPaused: 'Imported schedules are paused: turn each on in its routine.',
  filesLeftOut: 'The backup was saved without {files}, as it holds at most {limit} MB of attachments and screenshots.',
  removedModels: 'Its list of models replaced yours, and does not have {names}.',
  ignored: 'Left out: {names}.',
  wrongKind: 'This file is in {kind} format, so it is no backup. Choose the JSON file that Deckhand exported.',
  notText: 'This file is not UTF-8 text. Nothing was imported. Save it as UTF-8, or export the backup again.',
  erase: 'Delete everything',
  eraseQuestion: 'Delete everything?',
  eraseWarning:
    'This stops all runs and deletes every chat, routine, schedule, memory, file, key and setting from this browser. It cannot be undone. Export a backup first if you may want them again.',
  eraseConfirm: 'Yes, delete everything',
  cancel: 'Cancel',
  erased: 'Everything was deleted.',

  troubleshooting: 'Troubleshooting',
  version: 'Deckhand {version}',
  debugLog: 'Debug log',
  debugLogHint: 'Writes what each module does to the console. Keys, typed values and page text are never logged.',
});

export const themeNames = catalogue('themes', {
  system: 'System',
  light: 'Light',
  paper: 'Paper',
  sand: 'Sand',
  mint: 'Mint',
  sky: 'Sky',
  rose: 'Rose',
  'contrast-light': 'Bold light',
  dark: 'Dark',
  midnight: 'Midnight',
  forest: 'Forest',
  plum: 'Plum',
  ember: 'Ember',
  slate: 'Slate',
  'contrast-dark': 'Bold dark',
});

/** What an approval lets Deckhand do on a site. */
export const consequenceNames = catalogue('consequences', {
  pay: 'Spend money',
  send: 'Send in your name',
  delete: 'Delete or cancel',
  publish: 'Publish',
  access: 'Change account access',
  upload: 'Upload files',
  submit: 'Hand in forms',
  lasting: 'Do what is hard to take back',
  carry: 'Receive what was read on {sources}',
});
