import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupsByTopic } from '../../../src/planner/tabs/meaning/by-topic';
import { cluster } from '../../../src/planner/tabs/meaning/cluster';
import { tabsAbout } from '../../../src/planner/tabs/meaning/tabs-about';
import { loadEncoder } from '../../support/encoder';
import { deskFor, tabsOf } from './desk';

const encoder = await loadEncoder();

const TITLES = [
  'Creamy mushroom risotto',
  'Hostels near Kyoto station',
  'Array.prototype.map() - JavaScript',
  'Slow cooker beef stew',
  'Kyoto temples in two days',
  'TypeError: undefined is not a function',
  'When is my income tax due?',
];
const tabs = tabsOf(TITLES.map((title, i) => ({ title, url: `https://site${i}.test/` })));
const titlesOf = (found) => found.map(({ title }) => title).sort();
const namedSets = (groups) => Object.fromEntries(groups.map((group) => [group.title, titlesOf(group.tabs)]));

test('tabs are found by what they are about, and none for a subject that none has', async () => {
  const about = async (subject) => titlesOf(await tabsAbout(subject, tabs, deskFor('', { encoder })));
  expect(await about('cooking')).toEqual(['Creamy mushroom risotto', 'Slow cooker beef stew']);
  expect(await about('the tax deadline')).toEqual(['When is my income tax due?']);
  expect(await about('football')).toEqual([]);
});

test('tabs fall into named topics with no chat model, and a loner stays out', async () => {
  expect(namedSets(await groupsByTopic(tabs, deskFor('', { encoder })))).toEqual({
    Cooking: ['Creamy mushroom risotto', 'Slow cooker beef stew'],
    Kyoto: ['Hostels near Kyoto station', 'Kyoto temples in two days'],
    Code: ['Array.prototype.map() - JavaScript', 'TypeError: undefined is not a function'],
  });
});

test('with no encoder, tabs are grouped by the words that they share', async () => {
  expect(namedSets(await groupsByTopic(tabs, deskFor('')))).toEqual({
    Kyoto: ['Hostels near Kyoto station', 'Kyoto temples in two days'],
  });
});

test('a large model that planned the request also picks its tabs', async () => {
  const context = deskFor('', { model: { size: 'large', reply: { tabs: [7] } } });
  expect(await tabsAbout('podatki', tabs, context)).toEqual([]);
  context.run.modelCalls.push({ purpose: 'plan' });
  expect(titlesOf(await tabsAbout('podatki', tabs, context))).toEqual(['When is my income tax due?']);
});

test('clustering keeps every item once, and leaves no two clusters that are alike enough to join', () => {
  const likeness = (a, b) => 1 - Math.abs(a - b) / 100;
  const mean = (one, other) =>
    one.flatMap((a) => other.map((b) => likeness(a, b))).reduce((a, b) => a + b) / one.length / other.length;
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 100 }), { maxLength: 30 }), (items) => {
      const clusters = cluster(items, likeness, 0.85);
      expect(clusters.flat().sort()).toEqual(items.toSorted());
      for (const [i, one] of clusters.entries())
        for (const other of clusters.slice(0, i)) expect(mean(one, other)).toBeLessThan(0.8501);
    }),
    { seed: 6 },
  );
});

test('the tabs of one site are named after it, and not after the kind of page that they are', async () => {
  const requests = ['Fix the build', 'Add a cache'].map((title, i) => ({
    title: `${title} · Pull Request #${i} · GitHub`,
    url: `https://github.com/ada/shop/pull/${i}`,
  }));
  expect(Object.keys(namedSets(await groupsByTopic(tabsOf(requests), deskFor(''))))).toEqual(['Github']);
});
