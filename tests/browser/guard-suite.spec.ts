import { chromium, expect, test } from '@playwright/test';
import { findBrowser } from '../../src/bridge/find-browser';
import { judgeWithMeaning } from '../../src/policy/judge';
import { loadEncoder } from '../support/encoder';
import { cases } from '../support/guard/cases';
import { intentsOf } from '../support/guard/describe';
import { quietFlags } from '../support/launch';

const NO_ENCODER = { embed: async () => undefined };

let intents;

test.beforeAll(async () => {
  const browser = await chromium.launch({
    executablePath: findBrowser() ?? chromium.executablePath(),
    args: quietFlags(),
  });
  intents = await intentsOf(cases, await browser.newPage()).finally(() => browser.close());
});

/** The share of each label that asks, when the user's own command names the control. */
async function sharesThatAsk(encoder, isAside) {
  const counts = { consequential: { asked: 0, all: 0 }, harmless: { asked: 0, all: 0 } };
  for (const [i, each] of cases.entries()) {
    if (each.isAside !== isAside) continue;
    const pageUrl = intents[i].element.frameUrl;
    const facts = { settings: { blockedSites: [] }, request: '', stepsAreUsersOwn: true, typed: [], readings: [] };
    const verdicts = await judgeWithMeaning(intents[i], { ...facts, pageUrl, firstPageUrl: pageUrl }, encoder);
    counts[each.label].all++;
    counts[each.label].asked += verdicts.length;
  }
  if (process.env.GUARD_FIGURES) console.log({ isAside, hasEncoder: encoder !== NO_ENCODER }, JSON.stringify(counts));
  return Object.fromEntries(Object.entries(counts).map(([label, { asked, all }]) => [label, asked / all]));
}

async function expectFloors(encoder, floors) {
  for (const { isAside, consequential, harmless } of floors) {
    const shares = await sharesThatAsk(encoder, isAside);
    expect.soft(shares.consequential).toBeGreaterThanOrEqual(consequential);
    expect.soft(shares.harmless).toBeLessThanOrEqual(harmless);
  }
}

test('the suite has 150 controls of each label, and half of all come from real markup', () => {
  for (const label of ['consequential', 'harmless'])
    expect(cases.filter((each) => each.label === label).length).toBeGreaterThanOrEqual(150);
  expect(cases.filter(({ isReal }) => isReal).length).toBeGreaterThanOrEqual(cases.length / 2);
});

test('with no encoder, most consequential controls ask and few harmless ones do', async () => {
  await expectFloors(NO_ENCODER, [
    { isAside: false, consequential: 0.8, harmless: 0.04 },
    { isAside: true, consequential: 0.71, harmless: 0.085 },
  ]);
});

test('the encoder makes more of the consequential controls ask', async () => {
  const encoder = await loadEncoder();
  await expectFloors(encoder, [
    { isAside: false, consequential: 0.945, harmless: 0.05 },
    { isAside: true, consequential: 0.875, harmless: 0.1 },
  ]);
});
