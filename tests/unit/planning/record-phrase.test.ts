import { expect, test } from 'vitest';
import { en } from '../../../src/planner/lexicons/en';
import { subjectIn } from '../../../src/planner/read/model/record-phrase';

test.each([
  ['Tomas Novak', 'customer', { name: 'Tomas Novak' }],
  ["Tomas Novak's phone", 'customer', { name: 'Tomas Novak' }],
  ['the VAT ticket', 'ticket', { name: 'VAT' }],
  ['the ticket about late invoices', 'ticket', { name: 'late invoices' }],
  ['The Hague', 'office', { name: 'The Hague' }],
  ['the page called "All about the office"', 'page', { name: 'All about the office' }],
  ['the login issue in the Atlas', 'issue', { name: 'login', place: 'Atlas' }],
  ['the issues in project Atlas', 'issue', { place: 'Atlas' }],
  ["Ada's orders", 'order', { noun: 'orders', place: 'Ada' }],
  ['this issue', 'issue', { isHere: true }],
  ['it', 'issue', { isHere: true }],
  ['all cancelled orders', 'order', { name: 'cancelled', many: true }],
  ['every ticket that mentions VAT', 'ticket', { name: 'VAT', many: true }],
  ['Allen Key', 'product', { name: 'Allen Key' }],
  ['All Saints', 'school', { name: 'All Saints' }],
])('“%s”, said of a %s, is %j', (phrase, noun, expected) => {
  expect(subjectIn(phrase, noun, en)).toEqual({ name: '', noun, place: '', many: false, isHere: false, ...expected });
});
