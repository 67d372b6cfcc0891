import { expect, test } from 'vitest';
import { componentsAt } from '../../../src/browser/picker/components';
import { redact } from '../../../src/features/agents/annotations/redact';
import { sourceClasses } from '../../../src/page/picker/classes';

test.each([
  ['Key: sk-proj-4f9XbQ27mZ', 'Key: [redacted]'],
  ['eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln', '[redacted]'],
  ['hash 9f86d081884c7d659a2feaa0c55ad015', 'hash [redacted]'],
  [
    'https://ada:pw@app.test/cb?code=77&page=2#id_token=x',
    'https://app.test/cb?code=[redacted]&page=2#id_token=[redacted]',
  ],
  ['{"user": "ada", "apiKey": "k1"}', '{"user": "ada", "apiKey":"[redacted]"}'],
  ['Card 4242 4242 4242 4242', 'Card [card number]'],
])('%s loses its secret', (text, expected) => expect(redact(text)).toBe(expected));

test.each([
  'http://localhost:5173/blog/2026-12-25-top-10-tips-for-2027?author=ada&keyword=css',
  'CheckoutSummaryPaymentMethodList > Base64ImagePreview',
  'div.sk-circle-spinner-wrapper > p:nth-child(12)',
  'Order 123456 costs 1,299.00',
])('%s is left alone', (text) => expect(redact(text)).toBe(text));

test('generated class names are dropped, and a CSS module keeps its source name', () => {
  const generated = [
    'css-1x2y3z',
    'sc-bdVaJa',
    'kZxQpL',
    'jsx-392817',
    'svelte-1h2k3j',
    'ng-star-inserted',
    'x1n2onr6',
  ];
  expect(sourceClasses([...generated, 'Card_title__a9Xk2', '_row_1a2b3_12'])).toEqual(['Card_title', 'row']);
});

test('class names that people write are kept', () => {
  const written = [
    'btn-primary',
    'card__header',
    'navItem',
    'isOpen',
    'col-md-12',
    'md:w-[13.5rem]',
    'text-2xl',
    'MuiButton-root',
    'h1',
    'i18n',
  ];
  expect(sourceClasses(written)).toEqual(written);
});

/** Svelte and Angular need their compilers, so their marks are set by hand here. */
function componentsOf(nodes, globals = {}) {
  class Element {}
  const document = {};
  nodes.reduce(
    (parent, node) =>
      (parent.children = [Object.assign(new Element(), { parentNode: parent, closest: () => globals.root }, node)])[0],
    document,
  );
  Object.assign(globalThis, { document, Element, window: globals });
  return componentsAt(nodes.map(() => 0));
}

test('Svelte components are named after their files', () => {
  const mark = (file, parent) => ({ __svelte_meta: { loc: { file }, parent } });
  const expected = { framework: 'svelte', names: ['App', 'Counter'] };
  expect(componentsOf([mark('src/App.svelte'), mark('src/lib/Counter.svelte')])).toEqual(expected);
  expect(componentsOf([mark('src/lib/Counter.svelte', { file: 'src/App.svelte' })])).toEqual(expected);
});

test('Angular components are named by their classes in development, and by their tags otherwise', () => {
  const nodes = [
    { localName: 'app-root', component: new (class _App {})() },
    { localName: 'app-cart', component: new (class Cart {})() },
    { localName: 'p' },
  ];
  expect(componentsOf(nodes, { root: true, ng: { getComponent: (node) => node.component } }).names).toEqual([
    'App',
    'Cart',
  ]);
  expect(componentsOf(nodes, { root: true }).names).toEqual(['app-root', 'app-cart']);
  expect(componentsOf(nodes)).toBeUndefined();
});
