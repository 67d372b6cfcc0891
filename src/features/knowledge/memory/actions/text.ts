import { catalogue } from '../../../../lib/text';

export const text = catalogue('memoryActions', {
  remember: 'Remember',
  remembered: 'Remembered: “{text}”.',
  gaveWay: 'It takes the place of “{text}”.',
  gaveWayMany: 'It takes the place of {count} older memories.',
  forget: 'Forget “{about}”',
  forgetAll: 'Forget everything',
  forgot: 'Forgot “{text}”.',
  forgotMany: { one: 'Forgot {count} memory.', other: 'Forgot {count} memories.' },
  confirm: { one: 'Forget this memory?', other: 'Forget these {count} memories?' },
  allow: 'Allow',
  deny: 'Deny',
  kept: 'Nothing was forgotten.',
  noMatch: 'No memory speaks of “{about}”. The Memory tab lists them all.',
  none: 'There are no memories yet. Say “remember that …” to add one.',
  list: 'Show the memories',
  listIntro: 'This is what Deckhand remembers:',
});
