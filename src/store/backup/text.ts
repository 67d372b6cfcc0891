import { catalogue } from '../../lib/text';

export const text = catalogue('backup', {
  tooLarge: 'This file is larger than {limit} MB, the most that a backup can be. Nothing was imported.',
  notJson: 'This file is not valid JSON. Nothing was imported. Choose a backup that Deckhand exported.',
  notJsonAt: 'This file is not valid JSON at {place}. Nothing was imported. Mend it, or export the backup again.',
  notABackup: 'This file is not a Deckhand backup: it lacks "format": "deckhand". Nothing was imported.',
  newer:
    'This backup is version {version}, from a newer Deckhand; this one reads version {known}. Update Deckhand, then import it again.',
  invalid: 'This backup has a fault at {problem}. Nothing was imported. Mend it, or export the backup again.',
  tooManyMemories: 'That would make {count} memories; the limit is {limit}. Nothing was imported. Delete some first.',
  checking: 'Checking {contents}',
  adding: 'Adding {contents}',
  rowUnderWay: 'This row was under way when the backup was made. Check on the site whether it was sent.',
  batchMayHaveGoneOn:
    'This batch is from a backup. Rows that were run after the backup was made show as not run, so check before you resume.',
  webSearch: 'Web search',
  codingAgents: 'Coding agents',
  settings: { one: '{count} setting', other: '{count} settings' },

  // One for each of the parts.
  memories: { one: '{count} memory', other: '{count} memories' },
  routines: { one: '{count} routine', other: '{count} routines' },
  routineRuns: { one: '{count} past run', other: '{count} past runs' },
  schedules: { one: '{count} schedule', other: '{count} schedules' },
  harvests: { one: '{count} collected result', other: '{count} collected results' },
  batches: { one: '{count} batch', other: '{count} batches' },
  recipes: { one: '{count} learned recipe', other: '{count} learned recipes' },
  tabSets: { one: '{count} tab set', other: '{count} tab sets' },
  annotations: { one: '{count} annotation', other: '{count} annotations' },
  chats: { one: '{count} chat', other: '{count} chats' },
  files: { one: '{count} file', other: '{count} files' },
});
