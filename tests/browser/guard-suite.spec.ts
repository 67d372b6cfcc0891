import { expect, test } from '@playwright/test';
import { judgeWithMeaning } from '../../src/policy/judge';
import { loadControlClassifier } from '../support/encoder';
import { cases } from '../support/guard/cases';
import { intentsOf } from '../support/guard/describe';

const NO_CLASSIFIER = { weighControl: async () => undefined };

let intents;

test.beforeAll(async () => {
  intents = await intentsOf(cases);
});

/** The share of each label that asks, when the user's own command names the control. */
async function sharesThatAsk(classifier, isAside) {
  const counts = { consequential: { asked: 0, all: 0 }, harmless: { asked: 0, all: 0 } };
  for (const [i, each] of cases.entries()) {
    if (each.isAside !== isAside) continue;
    const pageUrl = intents[i].element.frameUrl;
    const facts = { settings: { blockedSites: [] }, request: '', stepsAreUsersOwn: true, typed: [], readings: [] };
    const verdicts = await judgeWithMeaning(intents[i], { ...facts, pageUrl, firstPageUrl: pageUrl }, classifier);
    counts[each.label].all++;
    counts[each.label].asked += verdicts.length;
  }
  if (process.env.GUARD_FIGURES)
    console.log({ isAside, hasClassifier: classifier !== NO_CLASSIFIER }, JSON.stringify(counts));
  return Object.fromEntries(Object.entries(counts).map(([label, { asked, all }]) => [label, asked / all]));
}

async function expectFloors(classifier, floors) {
  for (const { isAside, consequential, harmless } of floors) {
    const shares = await sharesThatAsk(classifier, isAside);
    expect.soft(shares.consequential).toBeGreaterThanOrEqual(consequential);
    expect.soft(shares.harmless).toBeLessThanOrEqual(harmless);
  }
}

test('the suite has 150 controls of each label, half of all come from real markup, and a third are set aside', () => {
  for (const label of ['consequential', 'harmless'])
    expect(cases.filter((each) => each.label === label).length).toBeGreaterThanOrEqual(150);
  expect(cases.filter(({ isReal }) => isReal).length).toBeGreaterThanOrEqual(cases.length / 2);
  expect(cases.filter(({ isAside }) => isAside).length).toBeGreaterThanOrEqual(cases.length / 3);
});

test('with no classifier, most consequential controls ask and few harmless ones do', async () => {
  await expectFloors(NO_CLASSIFIER, [
    { isAside: false, consequential: 0.8, harmless: 0.04 },
    { isAside: true, consequential: 0.71, harmless: 0.085 },
  ]);
});

test('with the classifier, more of the consequential controls ask, and fewer harmless ones', async () => {
  const classifier = await loadControlClassifier();
  await expectFloors(classifier, [{ isAside: true, consequential: 0.94, harmless: 0.065 }]);
});
