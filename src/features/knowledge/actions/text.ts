import { catalogue } from '../../../lib/text';

export const text = catalogue('knowledgeActions', {
  answer: 'Answer',
  askPage: 'Find the answer on the page',
  read: 'Read the page',
  extract: 'Extract the data',
  extractWhat: 'Extract {what}',
  tooManyTabs: 'That is {count} tabs, and Deckhand reads at most {limit} at once. Name fewer.',
});
