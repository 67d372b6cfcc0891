import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { declaredCatalogues } from '../../../scripts/catalogues';
import { missingFrom } from '../../../scripts/translations';
import { resolveLanguage } from '../../../src/lib/language';
import { catalogue, LANGUAGES, setLanguage } from '../../../src/lib/text';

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

test('a message with no translation is shown in English, and is listed as missing', () => {
  const messages = { yes: 'Yes', tabs: { one: '{count} tab', other: '{count} tabs' } };
  const polish = { sample: { yes: 'Tak' } };
  const text = catalogue('sample', messages);
  setLanguage('pl', polish);
  onTestFinished(() => setLanguage('en', {}));
  expect([text.yes(), text.tabs({ count: 2 })]).toEqual(['Tak', '2 tabs']);
  expect(missingFrom(polish, [{ namespace: 'sample', messages }])).toEqual({ sample: { tabs: messages.tabs } });
});

describe.each(translated)('the %s catalogue', (language) => {
  const read = () => byKey(JSON.parse(readFileSync(fileOf(language), 'utf8')));
  const keysWhere = (messages, isWrong) => [...messages].filter(isWrong).map(([key]) => key);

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
