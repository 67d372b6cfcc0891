import { catalogue } from '../../lib/text';

/** Apart from the view's text, which the chat need not load. */
export const text = catalogue('routinesInChat', {
  save: 'Save as routine',
  review: 'Review the routine',
  recording: 'Recording: show',
});
