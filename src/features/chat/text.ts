import { catalogue } from '../../lib/text';

export const text = catalogue('chatActions', {
  wait: 'Wait {seconds} s',
  waited: 'Waited {seconds} s.',
  undo: 'Undo the last change',
  help: 'Show the commands',
  helpIntro: 'These work with no model. Chain them with “then”; anything else goes to your model.',
  helpSearch: 'Search: `/g` Google, `/y` YouTube, `/x` X, `/w` Wikipedia, `/r` Reddit, `/gh` GitHub, `/d` DuckDuckGo.',
  setIntent: 'Set this chat’s intent',
  intentSet: 'This chat’s intent is now “{intent}”.',
  noChat: 'Only a chat has an intent.',
});
