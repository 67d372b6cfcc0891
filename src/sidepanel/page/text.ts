import { catalogue } from '../../lib/text';

export const text = catalogue('pagePanel', {
  badges: 'Show element numbers',
  screenshotOf: 'Screenshot of {title}',
  save: 'Save picture',
  gone: 'This screenshot has been deleted.',
});
