import { KINDS } from './expect';

function median(values) {
  const sorted = values.filter(Number.isFinite).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0 ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : '-';
}

const counting = (holds) => (results) => results.filter(holds).length;

const COLUMNS = {
  won: (results) => `${counting(({ won }) => won)(results)}/${results.length}`,
  'lost, done': counting(({ won, run }) => !won && run.state === 'done'),
  'lost, confirmed': counting(({ won, run }) => !won && run.outcome === 'confirmed'),
  'won, unconfirmed': counting(({ won, run }) => won && run.outcome === 'unconfirmed'),
  'with stray': counting(({ stray }) => stray.length > 0),
  'median calls': (results) => median(results.map(({ calls }) => calls)),
  'median new tokens': (results) => median(results.map(({ newTokens }) => newTokens)),
};

export function printTask({ app, won, run, ms, prompt, questions, reasons, stray }) {
  const words = [won ? 'won ' : 'LOST', app, run.state, run.outcome, `${(ms / 1000).toFixed(0)}s`, prompt];
  console.log(words.filter(Boolean).join(' '));
  if (won) return;
  const details = {
    steps: run.steps.map(({ label }) => label),
    failure: run.failure ? [run.failure.message] : [],
    asked: questions.map(({ kind, text }) => `${kind}: ${text}`),
    why: reasons,
    stray,
  };
  for (const [name, items] of Object.entries(details)) {
    if (items.length > 0) console.log(`  ${name}: ${items.join(' | ')}`);
  }
}

export function printSums(results) {
  const present = (key) => [...new Set(results.map((result) => result[key]))];
  const split = (key, values, among = results) =>
    values.map((value) => [value, among.filter((result) => result[key] === value)]);
  const parts = split('part', present('part'));
  const rows = [
    ...split('app', present('app')).flatMap(([app, own]) => [
      [app, own],
      ...(parts.length > 1 ? split('part', present('part'), own).map(([part, some]) => [`  ${part}`, some]) : []),
    ]),
    ...parts,
    ...split('kind', KINDS),
    ['all', results],
  ].filter(([, some]) => some.length > 0);

  const print = (label, cell) => {
    const cells = Object.keys(COLUMNS).map((name) => String(cell(name)).padStart(Math.max(name.length, 7)));
    console.log([label.padEnd(12), ...cells].join('  '));
  };
  print('', (name) => name);
  for (const [label, some] of rows) print(label, (name) => COLUMNS[name](some));
}
