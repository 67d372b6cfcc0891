import { catalogue } from '../../lib/text';

export const text = catalogue('matchingSection', {
  title: 'Matching',
  byMeaning: 'Match by meaning',
  byMeaningHint:
    'Finds “the tab about taxes” or “my cart” with a small model that runs on this device. When off, only words are matched.',
  otherLanguages: 'Other languages',
  otherLanguagesHint:
    'Questions on pages in some 50 languages find their passage by meaning with one more model. It is a download of {downloaded} from huggingface.co, and keeps {kept} on this device.',
  encoderReady: 'The multilingual model is on this device. Questions in other languages use it.',
  downloadEncoder: 'Download the multilingual model',
  resumeEncoder: 'Resume the download',
  deleteEncoder: 'Delete the multilingual model',
  quickReading: 'Quick reading',
  quickReadingHint:
    'A built-in model reads English requests in web apps at once. Where it is unsure, or with this off, your chat model reads them.',
  notInBuild: 'This build was made without the sentence encoder, so only words are matched. Build again while online.',
});
