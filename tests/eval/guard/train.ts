// npm run train-guard: rewrites src/inference/guard/guard.onnx; see docs/evaluation.md
import { CONTROL_KINDS, CONTROL_PARTS, textsOfControl } from '../../../src/core/models/control-words';
import { tokensOf } from '../../../src/inference/guard/tokens';
import { controlWordsOf } from '../../../src/policy/description';
import { mayBeEnglish } from '../../../src/policy/language';
import { cases, markupForTraining } from '../../support/guard/cases';
import { intentsOf } from '../../support/guard/describe';
import { trainingCases } from '../../support/guard/training';
import { tokenizer, trainHead } from '../support/train-head';

const tuning = cases.filter(({ isAside }) => !isAside);
const marked = [...tuning, ...markupForTraining].map((each) => ({ ...each, kind: each.label }));
// Markup is nearer to real pages than a line of a table is, so it counts twice.
const all = [...marked, ...marked, ...trainingCases()];

const examples = (await intentsOf(all)).flatMap((intent, at) => {
  const words = mayBeEnglish(intent.element) && controlWordsOf(intent);
  return words ? { kind: all[at].kind, ...tokensOf(tokenizer, textsOfControl(words)) } : [];
});
await trainHead('guard', { kinds: CONTROL_KINDS, parts: Object.keys(CONTROL_PARTS).length, examples });
