import { catalogue } from '../../lib/text';

export const text = catalogue('ui', {
  undo: 'Undo',
  dismiss: 'Dismiss',
  close: 'Close',
  copied: 'Copied',
  copyCode: 'Copy code',
  code: 'Code',
  table: 'Table',
  image: 'Image',
  remove: 'Remove {name}',
  cannotShow: 'This part could not be shown: {reason}',
  notASite: '“{typed}” is not a site. Type one such as example.com.',
  justNow: 'just now',
});
