import { catalogue } from '../../../lib/text';

export const text = catalogue('tableAnswers', {
  count: 'Rows in all: **{count}**.',
  countOf: '**{count}** of {total} rows.',
  sum: 'Total of {column}: **{value}**.',
  average: 'Average of {column}: **{value}**.',
  min: 'Lowest {column}: {rows}.',
  max: 'Highest {column}: {rows}.',
  earliest: 'Earliest {column}: {rows}.',
  latest: 'Latest {column}: {rows}.',
  list: '{count} of {total} rows: {rows}.',
  none: 'None of the {total} rows.',
  where: 'Only rows where: {conditions}.',
  used: 'Rows used: {count}.',
  withoutNumber: 'Rows left out, as they have no value for {column}: {count}.',
  mixedUnits: '{column} mixes units ({units}), and only the numbers were compared.',
  anyRow: 'The page does not call its rows “{noun}”, so every row was taken for one.',
  partial: 'This covers only the {count} rows that were read, and the list may have more.',
  computed: 'Computed from the rows shown.',
});
