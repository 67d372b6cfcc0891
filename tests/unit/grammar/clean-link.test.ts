import { expect, test } from 'vitest';
import { actions, parseCommand } from '../registry';

async function clean(url) {
  const action = actions.get('cleanLink');
  const said = [];
  const context = { tab: async () => ({ url }), noteRead() {}, say: (words) => said.push(words) };
  const { summary } = await action.run({}, context, await action.ground({}, context));
  return [said.join().replaceAll('```', '').trim(), summary];
}

test.each(['clean this link', 'Please clean up this URL.', 'give me this link without the tracking'])(
  '“%s” asks for the clean link',
  (words) => expect(parseCommand(words)).toEqual([{ action: 'cleanLink', input: {} }]),
);

test.each(['clean this link list', 'clean this', 'show this link', "don't clean this link"])('“%s” does not', (words) =>
  expect(parseCommand(words)).toBeUndefined(),
);

test('tracking is left out, and the rest of the address stays to the letter', async () => {
  expect(await clean('https://shop.test/a?utm_source=x&q=a%20b&flag&FBCLID=1#top')).toEqual([
    'https://shop.test/a?q=a%20b&flag#top',
    'Left out 2 tracking parameters.',
  ]);
  expect(await clean('https://shop.test/?gclid=1')).toEqual(['https://shop.test/', 'Left out 1 tracking parameter.']);
});

test('a link with no tracking is shown as it is', async () => {
  const url = 'https://shop.test/?ref=main&gclid_note=1&q=utm_source';
  expect(await clean(url)).toEqual([url, expect.stringContaining('no tracking')]);
});

test('a tab with no web page is refused', () => expect(clean('chrome://newtab/')).rejects.toThrow('no web page'));
