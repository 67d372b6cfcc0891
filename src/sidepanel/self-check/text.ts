import { catalogue } from '../../lib/text';

export const text = catalogue('selfCheckSection', {
  title: 'Self-check',
  description:
    'Gives your model twenty everyday requests, in English, on a practice site in a window of its own. It sees none of ' +
    'your tabs. Stay in Settings until it ends; Chrome shows its debugging bar meanwhile.',
  model: 'Model to check',
  report: 'Report, with nothing personal',
  copyReport: 'Copy the report',
  start: 'Run the self-check',
  cancel: 'Cancel the self-check',
  progress: 'Task {number} of {total}',
  score: '{model}: {right} of {total} right, {seconds} s a task.',
  seconds: '{seconds} s',
  right: 'Right',
  wrong: 'Wrong',
});
