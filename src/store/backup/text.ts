import { catalogue } from '../../core/text';

export const text = catalogue('backup', {
  tooLarge: 'This file is larger than {limit} MB, the most that a backup can be. Nothing was imported.',
  notJson: 'This file is not valid JSON. Nothing was imported. Choose a backup that Deckhand exported.',
  notJsonAt: 'This file is not valid JSON at {place}. Nothing was imported. Mend it, or export the backup again.',
  notABackup: 'This file is not a Deckhand backup: it lacks "format": "deckhand". Nothing was imported.',
  newer:
    'This backup is version {version}, from a newer Deckhand; this one reads version {known}. Update Deckhand, then import it again.',
  invalid: 'This backup has a fault at {problem}. Nothing was imported. Mend it, or export the backup again.',
  tooManyMemories: 'That would make {count} memories; the limit is {limit}. Nothing was imported. Delete some first.',
});
