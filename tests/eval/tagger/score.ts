import { isDeepStrictEqual } from 'node:util';
import { goalsTagged } from '../../../src/planner/read/tagged/goals';
import { asTagged, textOf } from './marked-requests';

/** A goal without its guesses, which only say where to look. */
const essenceOf = ({ kind, many, verb, name, place, values, old, new: words }) => [
  [kind, many, verb, name, place, old, words],
  values.map(({ value }) => value),
];

/** Compares the goals that the tagger gives with those of each request's own marks. */
export async function scoreTagger(tag, requests) {
  const results = [];
  for (const request of requests) {
    const text = textOf(request);
    const [marked, tagged] = [asTagged(request), await tag(text)];
    const [wanted, read] = [marked, tagged].map((each) => goalsTagged(each, text, false).map(essenceOf));
    results.push({
      ...{ text, wanted, read, ...tagged.sureness },
      isRight: isDeepStrictEqual(wanted, read),
      isKind: tagged.kind === marked.kind,
      isOther: marked.kind === 'other',
    });
  }
  return results;
}
