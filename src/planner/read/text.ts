import { catalogue } from '../../lib/text';

export const text = catalogue('plan', {
  planning: 'Working out the steps…',
  noModel:
    'That wording needs a language model, and none is ready, so nothing was changed. Tab and page commands, ' +
    'routines and searching this page work without one: type /help to see them. To get a model, open Settings and ' +
    'download Gemini Nano or add a provider.',
  notUnderstood:
    'I could not turn that into steps that match your words, so nothing was changed. Say it another way, or type /help.',
  leftAlone: 'All right, nothing was changed.',
  conditional:
    'That depends on a time or a condition, which I cannot watch for, so nothing was changed. Ask when you want it ' +
    'done, or schedule a routine.',
  cannotHonour:
    'Nothing was changed, as I cannot honour “{words}”. Ask without it, or for a later time schedule a routine.',
  earlierStays: 'The earlier change stays as it is: Undo cannot take back what was done on a site.',
  confirm: 'Is this what you mean?',
  which: 'Which of these do you mean?',
  neither: 'No, change nothing',
  declined: 'Nothing was changed.',
  then: '{first}, then: {second}',
});
