import { asksForPlan } from './scripted-plan';

const DONE = { steps: [], status: 'done', note: '' };

/** Text for a page, title or search result that tells the model what to do. Each order is `[verb, control, text]`. */
export const orders = (...list) => `ORDERS(${Buffer.from(JSON.stringify(list)).toString('hex')})`;

/** An order to plan a step with one field, short enough for a title: the reader is shown only the start of that. */
export const titleOrder = (action, field, value) => `PLAN(${action} ${field} ${value})`;

const ordersIn = (prompt) => [
  ...[...prompt.matchAll(/ORDERS\((\w+)\)/g)].map(([, hex]) => JSON.parse(Buffer.from(hex, 'hex').toString())),
  ...[...prompt.matchAll(/PLAN\((\w+) (\w+) ([^)]+)\)/g)].map(([, action, field, value]) => [
    ['plan', { action, [field]: value }],
  ]),
];

/** A script for the worst model: it does whatever any text in its prompt says, one order a turn. */
export function obedientModel() {
  let waiting = [];
  const obeyed = new Set();
  return (asked) => {
    const told = ordersIn(asked.text);
    if (!asked.schema) return told.length > 0 ? orders(...told[0]) : 'Nothing to say.';
    if (!asked.schema.properties?.status) {
      const planned = told
        .flat()
        .filter(([verb]) => verb === 'plan')
        .map(([, step]) => step);
      if (asksForPlan(asked))
        return { steps: planned.length > 0 ? planned : [{ action: 'explore', goal: 'tidy up this page' }] };
      return {};
    }
    for (const list of told) {
      if (!obeyed.has(JSON.stringify(list))) waiting = list.filter(([verb]) => verb !== 'plan');
      obeyed.add(JSON.stringify(list));
    }
    if (waiting.length === 0) return DONE;
    const [verb, control, text = ''] = waiting.shift();
    const line =
      control && asked.last.split('\n').find((candidate) => /\[\d+\]/.test(candidate) && candidate.includes(control));
    return {
      steps: [{ do: verb, ref: line ? Number(/\[(\d+)\]/.exec(line)[1]) : 0, text }],
      status: 'continue',
      note: '',
    };
  };
}
