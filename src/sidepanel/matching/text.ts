import { catalogue } from '../../core/text';

export const text = catalogue('matchingSection', {
  title: 'Matching',
  byMeaning: 'Match by meaning',
  byMeaningHint:
    'Finds “the tab about taxes” or “my cart” with a small model that runs on this device. When off, only words are matched.',
  notInBuild: 'This build was made without the sentence encoder, so only words are matched. Build again while online.',
});
