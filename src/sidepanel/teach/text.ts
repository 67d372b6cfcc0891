import { catalogue } from '../../lib/text';

export const text = catalogue('teachPanel', {
  showMe: 'Show me',
  howToShow:
    'Do this by hand in your tab, with the same names and values, and save it. Next time Deckhand does it for you.',
  wordings: 'Runs when you say',
  wordingsHint: 'One sentence a line, with {example} for a value. Other words for the same request run it too.',
  tooMany: 'Write at most {count} sentences, of up to {length} characters each.',
  unknown: '{placeholder} is not one of this routine’s parameters. Check its spelling.',
  learned: 'Learned on sites',
  learnedHint: 'The way that a confirmed task took, without its values. Never on a blocked or private site.',
  learn: 'Learn from confirmed tasks',
  none: 'Nothing has been learned yet.',
  forget: 'Forget “{name}”',
  forgetSite: 'Forget all on {site}',
  forgotten: { one: 'Forgot {count} recipe.', other: 'Forgot {count} recipes.' },
});
