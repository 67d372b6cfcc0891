import { expect, test } from 'vitest';
import { changedWords } from '../../../src/features/rephrase/changed-words';
import { lostDetails } from '../../../src/features/rephrase/lost-details';
import { rewriteIn } from '../../../src/features/rephrase/prompt';
import { rephrase } from '../../../src/features/rephrase/rephrase';

test.each([
  ["don't close the docs", 'Close the docs.', ["don't"]],
  ['dont close a and never pin b', 'Do not close a, and pin b.', ['dont', 'never']],
  ['close everything but mail', 'Close all tabs.', ['but']],
  ['close all tabs except mail', 'Close all tabs.', ['except']],
  ['mute em all', 'Unmute all tabs.', ['mute']],
  ['unpin this', 'Pin this tab.', ['unpin']],
  ['nie zamykaj poczty', 'Zamknij pocztę.', ['nie']],
  ['закрой всё кроме почты', 'Закрой все вкладки.', ['кроме']],
  ['close tabs older than 3 days', 'Close tabs older than 30 days.', ['3']],
  ['pay 1.50', 'Pay 150.', ['1.50']],
  ['set it to -5', 'Set it to 5.', ['-5']],
  ['click the third link', 'Click the link.', ['third']],
  ['buy twelve', 'Buy some.', ['twelve']],
  ['open example.com/Docs', 'Open example.com.', ['example.com/Docs']],
  ['open bank.com', 'Open bank.com.evil.org.', ['bank.com']],
  ['mail ada@example.org', 'Mail bob@example.org.', ['ada@example.org']],
  ['type "Ada  L" in name', 'Type "Ada L" into Name.', ['Ada  L']],
  ["search 'red shoes' pls", 'Search for shoes.', ['red shoes']],
  ['tape « Bonjour » ici', 'Tape un mot.', ['Bonjour']],
  ['password SECRET_1', 'Type the password.', ['SECRET_1']],
])('“%s” rewritten as “%s” has lost something', (original, rewrite, lost) => {
  expect(lostDetails(original, rewrite)).toEqual(lost);
});

test.each([
  ['dont close the docs', 'Do not close the docs.'],
  ['close everything but mail', 'Close all tabs except mail.'],
  ['close all tabs but not mail', 'Close all tabs except mail.'],
  ['mute a, unmute b', 'Unmute b and mute a.'],
  ['open it but quickly', 'Open it.'],
  ['wait three secs', 'Wait 3 seconds.'],
  ['wait a second', 'Wait briefly.'],
  ['click the 2nd one', 'Click the second link.'],
  ['pay 1,000', 'Pay 1000.'],
  ['go to Example.com, thx', 'Open https://www.example.com/.'],
  ['open no.example.com', 'Open no.example.com.'],
  ["it's Ada's tab, type 'hi'", 'Type "hi".'],
  ['note the notes', 'Take a note.'],
])('“%s” rewritten as “%s” has lost nothing', (original, rewrite) => {
  expect(lostDetails(original, rewrite)).toEqual([]);
});

test.each([
  ['pls clsoe teh reddit tabs', 'Close all tabs.', ['reddit']],
  ['ditch everything except jira', 'Mute everything except Jira.', ['ditch', 'mute']],
  ['pull up the invoice', 'Open the invoice, then pay it.', ['pay']],
  ['pick swedn as country', 'Select Norway as the country.', ['swedn']],
  ['bin the dupes', 'Close all tabs.', ['dupes']],
  ['close this', 'Close the other tabs.', ['other']],
  ['when does the shop close', 'Close the shop.', ['close']],
  ['ferme les onglets à gauche', 'Ferme les onglets à droite.', ['à gauche', 'à droite']],
])('“%s” rewritten as “%s” asks for something else', (original, rewrite, changed) => {
  expect(changedWords(original, rewrite)).toEqual(changed);
});

test.each([
  ['yo get rid of the redit stuff thx', 'Close the Reddit tabs.'],
  ['dump the jira tabs in a new window', 'Move the Jira tabs to a new window.'],
  ['pick swedn as contry', 'Select Sweden as the country.'],
  ['lemme see example.com/docs', 'Open example.com/docs.'],
  ['hit the chekout button', 'Click the Checkout button.'],
])('“%s” rewritten as “%s” asks for the same', (original, rewrite) => {
  expect(changedWords(original, rewrite)).toEqual([]);
});

test.each([
  ['"Close the tab."', 'Close the tab.'],
  ['<think>hm</think>\nRewrite: Close the tab.', 'Close the tab.'],
  ['Here is the rewrite:\n```text\nClose the tab.\n```', 'Close the tab.'],
  ['"Ada" goes into "Name"', '"Ada" goes into "Name"'],
])('the rewrite is found in %j', (reply, rewrite) => {
  expect(rewriteIn(reply, 'words')).toBe(rewrite);
});

const modelsThat = (answer) => ({
  for: () => ({ text: async ({ prompt }) => answer(prompt.messages.at(-1).content) }),
});

test('a password reaches no model, and is back in the rewrite', async () => {
  let asked;
  const models = modelsThat((draft) => ((asked = draft), 'Type "SECRET_1" into Password.'));
  const { text, lost } = await rephrase('uh password is "$&hunter2"', models, {});
  expect(asked).not.toContain('hunter2');
  expect([text, lost]).toEqual(['Type "$&hunter2" into Password.', []]);
});

test('an empty rewrite and an overlong draft are refused with a reason', async () => {
  const models = modelsThat(() => '""');
  await expect(rephrase('x', models, {})).rejects.toThrow('no rewrite');
  await expect(rephrase('x'.repeat(2001), models, {})).rejects.toThrow('at most 2000 characters');
});
