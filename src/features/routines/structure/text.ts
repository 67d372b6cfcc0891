import { catalogue } from '../../../lib/text';

export const text = catalogue('structure', {
  listing: 'Listing the rows: {count} so far',
  noRows: 'Nothing was done: no row fits. Open the list, or name the rows as it does, then ask again.',
  tooManyRows: 'The list has more than {limit} rows, so nothing was done. Narrow it with the site’s filter.',
  doneAlready: '“{name}” is left out, as the row that you did by hand.',
  onlyPart:
    'The list says that it has {total} rows, but shows only {count}. The rest are left out: filter it, then ask again.',
  twins: 'Two rows read exactly alike (“{name}”) and cannot be told apart, so nothing was done.',
  noColumn: 'No row shows {target}, so nothing was done. Name it as the list’s heading does.',
  outsideLoop: 'This step works on the row of a loop. Put it inside “For each row”.',
  rowGone: '“{name}” is no longer in the list.',
  notInRow: 'The row “{name}” has no {target}.',
  otherRow: '{target} belongs to another row than “{name}”, so it was left alone.',
  noValue: 'The page shows no value for {target}. Name it as its label or heading does.',
  secret: '{target} holds a password or a card number, which is never read.',
  notANumber: '“{value}” holds no number to compare.',
  notForRows: 'Deckhand cannot do “{words}” to each row. Record it for one row, then press “Do this for the rest”.',
  notAStep: '“{command}” is not a step that Deckhand knows. Type /help in the chat to see the commands.',
});
