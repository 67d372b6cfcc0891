import { expect, test } from 'vitest';
import { Refinder } from '../../../src/features/routines/heal/refind';
import { stepsOf } from '../../../src/features/routines/replay';
import { element } from './support';

const link = (name) => element(name, { role: 'link', tag: 'a' });
const edit = (context) => element('Edit', { context, xpath: '/table/tr/button' });

/** The element of a page that an unattended replay takes for a target, whose parameter is `who`. */
function taken(target, usual, values, elements) {
  const steps = [{ action: 'clickElement', input: { target, timeoutMs: -1 } }];
  const [step] = stepsOf({ parameters: [{ name: 'who', default: usual }], steps }, values);
  const pages = { index: async () => ({ elements }), findText: async () => [] };
  const context = { step, run: {}, services: { pages }, model: { capacity: async () => undefined } };
  return new Refinder({ isConsequential: () => false, hasAskedBefore: async () => false })
    .refind(step.input.target.recorded, {}, 'click', context)
    .then(
      ({ name, context }) => context ?? name,
      ({ code }) => code,
    );
}

test('a name that a parameter gives is never healed into somebody else’s', async () => {
  const target = { recorded: link('Christina'), text: '{{who}}' };
  const page = [link('Christine'), link('Williams')];
  expect(await taken(target, 'Christina', { who: 'williams' }, page)).toBe('Williams');
  expect(await taken(target, 'Christina', { who: 'William' }, page)).toBe('not-found');
  expect(await taken(target, 'Christina', {}, page)).toBe('not-found');
});

test('a target follows its parameter’s default once that is edited', async () => {
  const [links, rows] = [['Ada', 'Grace'].map(link), ['Ada admin', 'Grace guest'].map(edit)];
  expect(await taken({ recorded: links[0], text: '{{who}}' }, 'Grace', {}, links)).toBe('Grace');
  expect(await taken({ recorded: rows[0], within: '{{who}}' }, 'Grace', {}, rows)).toBe('Grace guest');
});

test('an empty value picks no row, even where there is only one', async () => {
  const target = { recorded: edit('Ada admin'), within: '{{who}}' };
  expect(await taken(target, 'Ada', { who: '' }, [edit('Grace guest')])).toBe('not-found');
});
