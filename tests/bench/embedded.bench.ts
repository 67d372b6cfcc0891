// npm run bench -- embedded --gguf FILE --peer URL,MODEL   (the peer serves the same file)
import { encode } from 'gpt-tokenizer';
import { launchDeckhand } from '../support/launch';
import { firstWords, importGguf, serverAt } from '../support/real-models';
import { flag, median, reportRatio, timeMs } from './measure';

const STORY = 'Write a long story about a lighthouse.';
const WRITING_MS = 10_000;

/** Reading is timed on words that are new to the model, after a first question has warmed it and the fixed prefix. */
async function speedOf(deckhand, provider, whileWriting) {
  await deckhand.settings({ providers: [provider] });
  const stop = ({ runId }) => deckhand.call('run.stop', { runId });
  await stop(await firstWords(deckhand, 'Hello.'));

  const question = `${Date.now()}. ${'The keeper climbs the stairs and lights the lamp at dusk. '.repeat(12)}${STORY}`;
  let started;
  const readingMs = await timeMs(async () => (started = await firstWords(deckhand, question)));
  const startedAt = Date.now();
  await whileWriting?.();
  await Promise.race([
    deckhand.settled(started.runId),
    new Promise((resolve) => setTimeout(resolve, WRITING_MS).unref()),
  ]);
  const { replies, endedAt = Date.now() } = await deckhand.stored('runs', started.runId);
  await stop(started);
  const written = encode(replies[0].text).length - encode(started.run.replies[0].text).length;
  return { reading: (encode(question).length / readingMs) * 1000, writing: (written / (endedAt - startedAt)) * 1000 };
}

/** From a keystroke in the message box to the frame after it. */
async function typingMs({ panel }) {
  const times = await panel.getByRole('textbox', { name: 'Message' }).evaluate(async (box) => {
    const times = [];
    for (box.focus(); times.length < 60;) {
      const started = performance.now();
      document.execCommand('insertText', false, 'a');
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      times.push(performance.now() - started);
    }
    return times;
  });
  return median(times);
}

export default async function embeddedBench(args) {
  const deckhand = await launchDeckhand();
  try {
    await deckhand.run('list tabs');
    const isLoaded = await deckhand.worker.evaluate(() => chrome.offscreen.hasDocument());
    console.log(`Without the embedded model, the page that runs it is ${isLoaded ? 'OPEN' : 'never opened'}.`);
    const [gguf, peer] = [flag(args, 'gguf'), flag(args, 'peer')];
    if (!gguf || !peer) return console.log('Speed skipped: give --gguf FILE and --peer URL,MODEL.');

    const native = await speedOf(deckhand, serverAt(peer));
    const provider = await importGguf(deckhand, gguf);
    const idleMs = await typingMs(deckhand);
    let busyMs;
    const ours = await speedOf(deckhand, provider, async () => (busyMs = await typingMs(deckhand)));
    reportRatio('Reading, embedded / native', ours.reading, native.reading, { unit: 'tokens/s' });
    reportRatio('Writing, embedded / native', ours.writing, native.writing, { unit: 'tokens/s' });
    reportRatio('A keystroke, while the model runs / idle', busyMs, idleMs);
  } finally {
    await deckhand.close();
  }
}
