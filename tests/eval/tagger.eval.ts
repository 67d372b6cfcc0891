import { SURENESS } from '../../src/planner/read/tagged/read';
import { loadTagger } from '../support/encoder';
import '../support/node-20';
import { markedRequests } from './tagger/marked-requests';
import { scoreTagger } from './tagger/score';

function report(title, among, test) {
  console.log(`${title}: ${among.filter(test).length}/${among.length}`);
}

/** The shipped tagger, on marked requests that it was not trained on. `--reveal` lists those that it misreads. */
export default async function tagger(args) {
  const results = await scoreTagger(await loadTagger(), markedRequests().heldOut);
  if (args.includes('--reveal'))
    for (const { text, whole, wanted, read } of results.filter(({ isRight }) => !isRight))
      console.log(`${whole.toFixed(2)} ${text}\n  ${wanted.flat(3)}\n  ${read.flat(3)}`);
  const stands = ({ read, whole }) => read.length > 0 && whole >= SURENESS.sure;
  report('The kind is right', results, ({ isKind }) => isKind);
  report('The goals are right, word for word', results, ({ isRight }) => isRight);
  report('… where it is sure', results.filter(stands), ({ isRight }) => isRight);
  const others = results.filter(({ isOther }) => isOther);
  report('Other requests that it is sure are work in the app', others, stands);
}
