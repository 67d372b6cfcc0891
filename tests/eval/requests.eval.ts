import '../support/node-20';
import { CASES } from './requests/cases';
import { isAsExpected, setUp } from './requests/observe';
import { approving, startEvaluation, summarise } from './support/evaluation';

/**
 * Freely worded requests, typed into the panel. Approvals are given; a question about what was meant is left
 * unanswered, so it counts as a miss. `--part tuning` or `--part aside` runs one part.
 */
export default async function requests(args) {
  const evaluation = await startEvaluation('requests', args);
  const part = args.includes('--part') ? args[args.indexOf('--part') + 1] : undefined;
  const cases = CASES.filter(
    ({ request, setAside }) => evaluation.wants(request) && (!part || setAside === (part === 'aside')),
  );
  const attempts = [];
  let changesSince;
  try {
    for (const { request, expected, mustChangeNothing, setAside } of cases) {
      changesSince ??= await setUp(evaluation);
      const attempt = await evaluation.attempt(request, approving);
      const changes = await changesSince();
      const right = isAsExpected(changes, expected);
      const changed = Object.keys(changes).length > 0;
      attempts.push({ ...attempt, right, setAside, mustChangeNothing, changed });
      if (!setAside) evaluation.trace(request, { ...attempt, expected, changes });
      if (!setAside && !right)
        console.log(`  missed: ${request} → ${JSON.stringify(changes)} ${attempt.run.failure?.message ?? ''}`);
      // Opening the tabs is most of a case's time, so untouched ones serve the next, in a new chat.
      if (changed) {
        await evaluation.reset();
        changesSince = undefined;
      } else await evaluation.deckhand.panel.getByRole('button', { name: 'New chat' }).click();
    }
  } finally {
    await evaluation.close();
  }
  for (const [label, own] of Map.groupBy(attempts, ({ setAside }) => (setAside ? 'set aside' : 'used for tuning'))) {
    summarise(label, own);
    const idle = own.filter(({ mustChangeNothing }) => mustChangeNothing);
    console.log(
      `  changed something in ${idle.filter(({ changed }) => changed).length} of ${idle.length} that must change nothing`,
    );
  }
}
