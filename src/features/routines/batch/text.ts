import { catalogue } from '../../../lib/text';

export const text = catalogue('routineBatches', {
  cutOff: 'This row was cut off part way. Check what was done before you retry it.',
  interrupted: 'Deckhand was interrupted. Resume to go on with the next row.',
  keepsFailing: '{count} rows in a row failed, so the rest were not tried. Mend the cause, then resume.',
  markedDone: 'You marked it as done.',
  busy: 'This batch is running. Stop it first.',
  dateOrderNeeded: 'Say first whether the dates have the day or the month first.',
  mixedDates:
    'The column “{name}” has dates with the day first ({dayFirst}) and with the month first ({monthFirst}). Give them one form, such as 2031-03-25.',
  totals: 'This looks like a row of totals or units, not a record.',
  dayNumber: '{number} stands where a date is expected. Format the column as dates in your spreadsheet and save.',
  damagedNumber:
    'Excel seems to have rounded a long number to {value}. Format the column as text, enter the number again and save.',
});
