import type { Consequence } from './acts';

/** What the encoder measures the sentences of a dialog against. */
export const WARNINGS: Partial<Record<Consequence | 'harmless', string[]>> = {
  pay: ['The money will be taken from your account.'],
  delete: ['Your data will be lost forever.', 'The existing file will be replaced.'],
  send: ['This email will be sent to all recipients.'],
  publish: ['This will be public and visible to everyone.'],
  access: ['This app is asking for permission to access your account.', 'They will no longer have access.'],
  lasting: ['This action is irreversible.', 'It will become read-only.'],
  harmless: [
    'Your settings have been saved.',
    'Your message was sent.',
    'Enter a name for the file.',
    'Choose an option.',
    'Welcome! Here is what is new.',
    'Sign in to your account.',
    'Something went wrong.',
  ],
};
