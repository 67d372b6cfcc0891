import { expect, test } from 'vitest';
import { withColumnNames } from '../../../src/knowledge/extraction/choose';

test('no two columns share a name, as values are copied by it', () => {
  const { columns } = withColumnNames({ columns: ['Day', 'Day', 'Day 2', 'Column 5', ''] });
  expect(columns).toEqual(['Day', 'Day 2', 'Day 2 2', 'Column 5', 'Column 5 2']);
});
