import { expect, test } from 'vitest';
import { contrastIn, correctedLine } from '../../../src/planner/words/contrast';
import { isForbidden } from '../../../src/planner/widgets/forbidden';

test.each([
  ['it is Leeds, not York', { comes: 'Leeds', goes: 'York' }],
  ['ask Kim Lund instead of Ola Berg.', { comes: 'Kim Lund', goes: 'Ola Berg' }],
  ['that is more a wish than a fault, swap it', { comes: 'wish', goes: 'fault' }],
  ['room 12 has the leak, not 21. fix it', { comes: '12', goes: '21' }],
  ['the lift is not working at all', undefined],
  ['title it "Leeds, not York"', undefined],
])('the sides of “%s”', (request, sides) => {
  expect(contrastIn(request)).toEqual(sides);
});

test.each([
  ['Train to York at 9', 'Leeds not York', 'it is Leeds not York', 'Train to Leeds at 9'],
  ['Train to York at 9', 'Leeds', 'it is Leeds, not York', 'Train to Leeds at 9'],
  ['York to York', 'Leeds', 'it is Leeds, not York', undefined],
  ['Train to York', 'Train to Leeds', 'call it Train to Leeds, not York', undefined],
  ['Pete Hall', 'Carla Ruiz', 'the driver is Carla Ruiz, not Pete', undefined],
  ['Printer jams', 'Printer not working', 'rename it Printer not working', undefined],
])('“%s” corrected by “%s”', (line, value, request, corrected) => {
  expect(correctedLine(line, value, request, '')).toBe(corrected);
});

test.each([
  ['Delete', "flag it, don't delete it", true],
  ['Remove selected', "flag them, don't delete them", true],
  ['Publish', 'save it but do not publish yet', true],
  ['Remove', "remove Ada from the team but don't delete her", false],
  ['Change', "new title please, don't change the price", false],
  ['Delete', `delete the note "don't delete it"`, false],
])('%s, for “%s”, is forbidden: %s', (label, request, is) => {
  expect(isForbidden(label, request)).toBe(is);
});
