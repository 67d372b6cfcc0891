import { isDeepStrictEqual } from 'node:util';
import { goalsTagged } from '../../src/planner/read/tagged/goals';
import { SURENESS } from '../../src/planner/read/tagged/read';
import '../support/node-20';
import { loadTagger } from '../support/encoder';
import { markedRequests, marksOf, textOf } from './tagger/marked-requests';

/** A goal without its guesses, which only say where to look. */
const essenceOf = ({ kind, many, verb, name, place, values, old, new: words }) => [
  [kind, many, verb, name, place, old, words],
  values.map(({ value }) => value),
];

/** How often the shipped tagger gives the goals of the marks, for marked requests that it was not trained on. */
export default async function tagger(args) {
  const tag = await loadTagger();
  const results = [];
  for (const request of markedRequests().heldOut) {
    const text = textOf(request);
    const marked = { ...request, types: [], kind: request.kind.replace('*', ''), many: request.kind.endsWith('*') };
    const tagged = await tag(text);
    const [wanted, read] = [{ ...marked, marks: marksOf(request) }, tagged].map((each) =>
      goalsTagged(each, text, false).map(essenceOf),
    );
    const isRight = isDeepStrictEqual(wanted, read);
    results.push({ ...tagged.sureness, isRight, isKind: tagged.kind === marked.kind, isWork: read.length > 0 });
    if (!isRight && args.includes('--reveal'))
      console.log(`${tagged.sureness.whole.toFixed(2)} ${text}\n  ${wanted.flat(3)}\n  ${read.flat(3)}`);
  }
  const report = (title, among, key) =>
    console.log(`${title}: ${among.filter((each) => each[key]).length}/${among.length}`);
  const sure = (key, enough) => results.filter((each) => each.isWork && each[key] >= enough);
  report('The kind is right', results, 'isKind');
  report('… where it is sure of the kind', sure('kind', SURENESS.ofKind), 'isKind');
  report('The goals are right', results, 'isRight');
  report('… where it asks first, or is sure', sure('whole', SURENESS.worthAsking), 'isRight');
  report('… where it is sure', sure('whole', SURENESS.sure), 'isRight');
}
