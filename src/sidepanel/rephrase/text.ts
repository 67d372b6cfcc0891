import { catalogue } from '../../lib/text';

export const text = catalogue('rephraseControls', {
  rephrase: 'Rephrase',
  rephraseAndRun: 'Rephrase & Run',
  working: 'Rephrasing',
  cancel: 'Cancel',
  undo: 'Undo',
  rephrased: 'Rephrased. Press Enter to run it.',
  unchanged: 'The model left it as it was.',
  differs: 'The rewrite lost or added {details}. Check it before you send it.',
  lost: 'The rewrite lost or added {details}, so it was not run. Check it before you send it.',
  edited: 'You changed the message meanwhile, so the rewrite was dropped.',
});
