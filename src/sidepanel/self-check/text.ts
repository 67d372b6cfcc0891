import { catalogue } from '../../core/text';

export const text = catalogue('selfCheckSection', {
  title: 'Self-check',
  description:
    'Gives your model a few real tasks, in English, in a scratch window. It sees none of your tabs. The model plans ' +
    'each task alone, so everyday use, where code helps it, goes better than the score.',
  start: 'Run the self-check',
  cancel: 'Cancel the self-check',
  progress: 'Task {number} of {total}',
  score: '{model}: {right} of {total} right, {seconds} s a task.',
  noAnswer: 'No model answered',
  seconds: '{seconds} s',
  right: 'Right',
  wrong: 'Wrong',
});
