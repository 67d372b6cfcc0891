import { expect, test } from 'vitest';
import { settingsSchema } from '../../../src/core/settings';
import { changedWords, objectsRespelt } from '../../../src/features/rephrase/changed-words';
import { lostDetails } from '../../../src/features/rephrase/lost-details';
import { rewriteIn } from '../../../src/features/rephrase/prompt';
import { rephrase } from '../../../src/features/rephrase/rephrase';
import { actions } from '../registry';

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
  ['ferme les onglets à gauche', 'Ferme les onglets à droite.', ['à gauche', 'à droite', 'gauche']],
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

const caller = { signal: new AbortController().signal };

/** An app whose model rewrites with `answer`, and reads no request. */
function appWith(answer) {
  const model = { text: async ({ prompt }) => answer(prompt.messages.at(-1).content), capacity: async () => undefined };
  return {
    actions,
    services: { models: { for: () => model }, settings: { read: async () => settingsSchema.parse({}) } },
  };
}
const lostBy = async (draft, rewrite) =>
  (
    await rephrase(
      draft,
      appWith(() => rewrite),
      caller,
    )
  ).lost;

test.each([
  ['mute yt and close reddit', 'Close the YouTube tabs and mute Reddit.'],
  ['close the reddit tab', 'Close the Reddit tabs.'],
  ['close gmail, keep slack', 'Close Slack and keep Gmail.'],
  ['save these tabs as trip then close them', 'Close these tabs, then save them as trip.'],
  ['group yt as fun and github as work', 'Group YouTube as work and GitHub as fun.'],
  ['type ada in first name and king in last name', 'Type king into First name and ada into Last name.'],
  ['move 50 from savings to checking', 'Move 50 from checking to savings.'],
  ['book 2 adults 0 kids', 'Book 0 adults and 2 kids.'],
  ['approve ada, reject bob', 'Reject Ada and approve Bob.'],
  ['dont publish just preview', 'Publish, but do not preview.'],
  ['call Tomas on tuesday', 'Call Thomas on Tuesday.'],
  ['book tuesday', 'Book Thursday.'],
  ['increase the limit', 'Decrease the limit.'],
  ['turn on dark mode', 'Turn off dark mode.'],
  ['where are my invoces', 'Where are my invites?'],
  ['save tabs as recipes', 'Save tabs as recipe links.'],
  ['pay bob', 'Pay Rob.'],
  ['cancel my order', 'Cancel my orders.'],
  ['add ada', 'Add Ada as an administrator.'],
  ['sort tabs by title', 'Sort tabs by site.'],
  ['rename the car page', 'Rename the calendar page.'],
  ['give the loan to antony', 'Give the loan to Anthony.'],
  ['is the tent waterproof', 'The tent is waterproof.'],
  ['hop to the next tab over', 'Switch to the previous tab.'],
  ['whats the cheapest plan with vpn', 'What is the cheapest plan?'],
])('“%s” rewritten as “%s” is held back', async (draft, rewrite) => {
  expect(await lostBy(draft, rewrite)).not.toEqual([]);
});

test.each([
  ['mute yt and close reddit', 'Mute the YouTube tabs and close Reddit.'],
  ['mute yt and close reddit', 'Close the Reddit tabs and mute YouTube.'],
  ['opne teh setings', 'Open the settings.'],
  ['summerize ths artical', 'Summarise this article.'],
  ['clsoe teh redit tab', 'Close the Reddit tab.'],
  ['kill evrything except gmail', 'Close all tabs except Gmail.'],
  ['reload evry tab xcept the meet call', 'Reload every tab except the Meet call.'],
  ['scrol al teh way up', 'Scroll all the way up.'],
  ['clik sign in, dont tick remeber me', 'Click Sign in, and do not check the Remember me box.'],
  ['keep github, ditch the rest', 'Close all tabs except GitHub.'],
  ['email field -> ada@example.org thx', 'Type ada@example.org into the Email field.'],
  ['hang on 5 secs n refresh', 'Wait 5 seconds, then reload.'],
  ['wats the rent per yr', "What's the rent per year?"],
])('“%s” rewritten as “%s” may run', async (draft, rewrite) => {
  expect(await lostBy(draft, rewrite)).toEqual([]);
});

test('a rewording that cannot be shown to mean the same gives way to the words proofread', async () => {
  const replies = ['Turn on the captions.', "Turn captions on, the baby's asleep."];
  const app = appWith(() => replies.shift());
  const { text, lost } = await rephrase('trun captions on the babys asleep', app, caller);
  expect([text, lost]).toEqual(["Turn captions on, the baby's asleep.", []]);
});

test('a password reaches no model, and is back in the rewrite', async () => {
  let asked;
  const app = appWith((draft) => ((asked = draft), 'Type "SECRET_1" into Password.'));
  const { text, lost } = await rephrase('uh password is "$&hunter2"', app, caller);
  expect(asked).not.toContain('hunter2');
  expect([text, lost]).toEqual(['Type "$&hunter2" into Password.', []]);
});

test('an empty rewrite and an overlong draft are refused with a reason', async () => {
  const app = appWith(() => '""');
  await expect(rephrase('x', app, caller)).rejects.toThrow('no rewrite');
  await expect(rephrase('x'.repeat(2001), app, caller)).rejects.toThrow('at most 2000 characters');
});

test.each([
  ['email maria', 'Email Mario.', ['maria']],
  ['delete the contact', 'Delete the contract.', ['contact']],
  ['delete the invocie', 'Delete the invoice.', []],
])('“%s” as “%s” has respelt %j, in a deed that cannot be undone', (draft, rewrite, words) => {
  expect(objectsRespelt(draft, rewrite)).toEqual(words);
});
