import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { declaredCatalogues } from '../../../scripts/catalogues';
import { resolveLanguage } from '../../../src/lib/language';
import { LANGUAGES } from '../../../src/lib/text';

const catalogues = declaredCatalogues();
const fileOf = (language) => new URL(`../../../public/locales/${language}.json`, import.meta.url);
const translated = LANGUAGES.filter((language) => language !== 'en');

const byKey = (translations) =>
  new Map(
    Object.entries(translations).flatMap(([namespace, messages]) =>
      Object.entries(messages).map(([key, message]) => [`${namespace}.${key}`, message]),
    ),
  );
const formsOf = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const placeholdersOf = (message) =>
  [
    ...new Set(
      formsOf(message)
        .join()
        .match(/\{\w+\}/g),
    ),
  ]
    .sort()
    .join();
const english = byKey(Object.fromEntries(catalogues.map(({ namespace, messages }) => [namespace, messages])));

test('no two catalogues share a namespace', () => {
  const shared = catalogues.filter((one) =>
    catalogues.some((other) => other !== one && other.namespace === one.namespace),
  );
  expect(shared.map(({ namespace, file }) => `${namespace} in ${file}`)).toEqual([]);
  expect(english.get('composer.send')).toBe('Send');
});

test("the browser's first known language is used unless one is chosen", () => {
  expect(resolveLanguage('system', ['ja', 'de-AT', 'en'])).toBe('de');
  expect(resolveLanguage('system', ['ja'])).toBe('en');
  expect(resolveLanguage('pl', ['en-US'])).toBe('pl');
});

describe.each(translated)('the %s catalogue', (language) => {
  const read = () => byKey(JSON.parse(readFileSync(fileOf(language), 'utf8')));
  const keysWhere = (messages, isWrong) => [...messages].filter(isWrong).map(([key]) => key);

  test('has every English message', () => {
    const own = read();
    expect(keysWhere(english, ([key]) => !own.has(key))).toEqual([]);
  });

  test('has no message that English lacks', () => {
    expect(keysWhere(read(), ([key]) => !english.has(key))).toEqual([]);
  });

  test('keeps every placeholder', () => {
    const differs = ([key, message]) =>
      english.has(key) && placeholdersOf(message) !== placeholdersOf(english.get(key));
    expect(keysWhere(read(), differs)).toEqual([]);
  });

  test('has the plural forms that whole numbers need', () => {
    const rules = new Intl.PluralRules(language);
    const needed = ['other', ...[0, 1, 2, 5, 21].map((count) => rules.select(count))];
    const lacksAForm = ([, message]) => typeof message !== 'string' && needed.some((form) => !message[form]);
    expect(keysWhere(read(), lacksAForm)).toEqual([]);
  });
});
