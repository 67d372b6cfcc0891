import { catalogue } from '../../../lib/text';

export const text = catalogue('teach', {
  gone: 'That turn is no longer stored. Send the request again, then press Show me.',
  recording: 'A recording is under way. Finish or discard it first.',
  unused:
    'The demonstration does not contain {values} from your request. Show it again with the request’s own values, starting from the list if it is about a record.',
  unsent: 'The demonstration sent nothing to the site. Show it again, and end with the button that saves or sends.',
  unseen: 'Deckhand saw nothing being sent to the site. Check that the last step saves or sends.',
  notRecalled: 'Until you give it a sentence below, no request runs this routine.',
  unasked:
    'Your request did not give “{value}”, so Deckhand will ask for {name} each time. Remove the parameter to keep it fixed.',
  offer: 'Is this a job for your routine “{name}” on {host}?',
  accept: 'Run the routine',
  decline: 'No',
  missing: '“{routine}” needs a value for {name}. What should it be?',
  cancel: 'Cancel',
  cancelled: 'You gave no value for {name}, so nothing was done.',
  secret: 'That looks like a password or a card number, so nothing was done. Type it into the page yourself.',
  variant: 'This is your routine “{name}”, with {values}.',
  followed: 'Did it the way that worked here before, “{name}”, with {values}.',
  gaveWay: 'The way that worked here before did not this time, so Deckhand looked for another.',
});
