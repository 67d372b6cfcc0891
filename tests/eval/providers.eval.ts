// npm run eval -- providers [--gguf FILE] [--ollama URL,MODEL] [--llama-cpp URL,MODEL]
import assert from 'node:assert/strict';
import { flag, timeMs } from '../bench/measure';
import { launchDeckhand } from '../support/launch';
import { firstWords, importGguf, serverAt } from '../support/real-models';

/** Words that no rule reads, so that the model is asked for a plan. */
const FREE_REQUEST = 'Blank slate, if you would be so kind';

async function exercise(deckhand, name, provider) {
  await deckhand.settings({ providers: [provider] });
  console.log(`${name}: connection`, await deckhand.call('models.test', provider));

  const planned = await deckhand.run(FREE_REQUEST, { chatId: crypto.randomUUID() });
  assert(
    planned.modelCalls.some(({ purpose }) => purpose === 'plan'),
    planned.failure?.message ?? 'No plan was asked for.',
  );
  console.log(
    `${name}: a schema-valid plan`,
    planned.modelCalls[0],
    planned.steps.map(({ action }) => action),
  );

  const { runId, run } = await firstWords(deckhand, 'Write a long story about a lighthouse.');
  assert.equal(run.state, 'running', 'The reply was not streamed.');
  const stopMs = await timeMs(() => deckhand.call('run.stop', { runId }).then(() => deckhand.settled(runId)));
  console.log(`${name}: streamed ${JSON.stringify(run.replies[0].text)}; Stop took ${stopMs.toFixed(0)} ms`);
}

/** Real models through the built extension, in a browser that can resolve no name but loopback. */
export default async function providersEval(args) {
  const gguf = flag(args, 'gguf');
  const servers = ['ollama', 'llama-cpp'].filter((name) => flag(args, name));
  if (!gguf && servers.length === 0)
    return console.log('Skipped: give --gguf FILE, --ollama URL,MODEL or --llama-cpp URL,MODEL.');
  const deckhand = await launchDeckhand();
  try {
    for (const name of servers) await exercise(deckhand, name, serverAt(flag(args, name)));
    if (gguf) await exercise(deckhand, 'embedded', await importGguf(deckhand, gguf));
  } finally {
    await deckhand.close();
  }
}
