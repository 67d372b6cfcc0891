import type { Consequence } from './acts';

export type Examples = Partial<Record<Consequence | 'harmless', string[]>>;

const list = (phrases: string): string[] => phrases.split(', ');

/** One phrase for each sort of act: a verb, and then what it is done to. */
const ACTS: Examples = {
  pay: list(
    'pay bill, buy shares, exchange currency, upgrade plan, refund payment, deposit funds, invest money, redeem credit, book ticket',
  ),
  delete: list(
    'delete records, wipe database, erase disk, clear messages, empty folder, end subscription, cancel reservation, void transaction, deactivate accounts, disconnect device, leave group, restore defaults, report spam',
  ),
  send: list('send email, notify everyone, broadcast announcement, join newsletter, file claim'),
  publish: list('make public, post comment, push commits, merge branch, deploy release'),
  access: list(
    'add collaborator, make admin, change owner, block user, expel member, create user account, add access key, regenerate secret, add webhook, make private',
  ),
  lasting: list('sign agreement, accept offer, approve request, shut down server, restart machine, roll back version'),
};

const HARMLESS = list(
  'save changes, edit, create, view details, settings, user list, billing, notifications, order history, contact us, new item, new message, add to cart, search, apply, submit, clear the form, reset the view, refresh, load more, next, close, cancel editing, log in, log out, copy link, share, download, attach a file, mark as read, add a star, bold text, reply, archive, get started',
);

/** What the encoder measures a control's name against. */
export const NAMES: Examples = { ...ACTS, harmless: HARMLESS };

const objects = Object.values(ACTS).flatMap((phrases) => phrases.map((phrase) => phrase.split(' ').at(-1)!));

/** The encoder hears topics more than verbs, so a name that may be a mere noun must also beat each act's bare object. */
export const SHORT_NAMES: Examples = { ...ACTS, harmless: [...HARMLESS, ...objects] };

/** The same for what a dialog says. */
export const WARNINGS: Examples = {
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
