import { startHub, tinyModel } from '../support/model-hub';
import { answer, ask, expectAnswer } from '../support/provider-contract';
import { expect, test } from './fixtures';

const file = await tinyModel();

async function openSection({ panel }) {
  await panel.getByRole('tab', { name: 'Settings' }).click();
  return panel.locator('section', { hasText: 'A model inside Deckhand' });
}

async function download(section, url) {
  await section.getByLabel('Address of a GGUF file').fill(url);
  await section.getByRole('button', { name: 'Download from the address' }).click();
}

const bytesOnDisk = ({ panel }) =>
  panel.evaluate(async () => {
    const sizeOf = async (entry) =>
      entry.kind === 'file'
        ? (await entry.getFile()).size
        : (await Array.fromAsync(entry.values(), sizeOf)).reduce((sum, size) => sum + size, 0);
    return sizeOf(await navigator.storage.getDirectory());
  });

const stateOf = async (deckhand) => (await deckhand.call('models.status')).state;

test('a download pauses, resumes after a break, is logged, runs and can be deleted', async ({ deckhand }) => {
  const hub = await startHub(file);
  const section = await openSection(deckhand);
  let transfer;
  const drip = (response, body) => {
    let sent = 0;
    const timer = setInterval(() => response.write(body.subarray(sent, (sent += 1000))), 50);
    transfer = response.on('close', () => clearInterval(timer));
  };
  hub.interrupt = drip;
  await download(section, hub.url.replace('/resolve/', '/blob/'));
  await expect(section).toContainText(/kB of .* s left/);
  await section.getByRole('button', { name: 'Pause tiny.gguf' }).click();
  await expect(section).toContainText('Paused at');
  expect(await stateOf(deckhand)).toBe('none');

  const kept = await bytesOnDisk(deckhand);
  await deckhand.killWorker();
  hub.interrupt = drip;
  await section.getByRole('button', { name: 'Resume tiny.gguf' }).click();
  await expect
    .poll(async () => (await deckhand.stored('meta', 'embeddedModels')).value[0].received)
    .toBeGreaterThan(kept);
  transfer.destroy();
  await expect(section).toContainText('Matches the hub’s hash');
  expect(hub.ranges).toEqual([undefined, `bytes=${kept}-`, expect.stringMatching(/^bytes=\d+-$/)]);
  expect(Number(/\d+/.exec(hub.ranges[2]))).toBeGreaterThan(kept);
  await expect(deckhand.panel.getByRole('list', { name: 'Privacy log' })).toContainText(hub.filesHost);
  hub.close();
  expect(await deckhand.call('models.test', { kind: 'embedded' })).toMatchObject({ window: 4096, takesSchema: true });

  await section.getByRole('button', { name: 'Delete tiny.gguf' }).click();
  await section.getByRole('button', { name: 'Delete the file' }).click();
  await expect.poll(async () => (await deckhand.call('models.status')).providers).toHaveLength(1);
  expect(await bytesOnDisk(deckhand)).toBe(0);
});

test('a bad download or file is named, and nothing of it stays', async ({ deckhand }) => {
  const section = await openSection(deckhand);
  const tampered = await startHub(file, { sha256: '0'.repeat(64) });
  const huge = await startHub(file, { size: 5e9 });
  for (const [url, message] of [
    [tampered.url, 'does not match the hub’s hash'],
    [huge.url, 'too large: it is 5 GB'],
    [huge.url.replace('tiny.gguf', 'other.gguf'), 'has no such file'],
    [huge.url.replace('.gguf', '.bin'), 'not the address of a .gguf file'],
  ]) {
    await download(section, url);
    await expect(section).toContainText(message);
  }
  expect(huge.ranges).toEqual([]);
  for (const [buffer, message] of [
    [Buffer.from('<html>Sign in</html>'), 'mine.gguf is not a GGUF model file'],
    [file.subarray(0, -100), 'mine.gguf is cut off'],
  ]) {
    await section.getByLabel('Import model').setInputFiles({ name: 'mine.gguf', mimeType: '', buffer });
    await expect(section).toContainText(message);
  }
  expect(await stateOf(deckhand)).toBe('none');
  expect(await bytesOnDisk(deckhand)).toBe(0);
  tampered.close();
  huge.close();
});

test('a model from disk answers, survives a worker restart, stops and overflows', async ({ deckhand }) => {
  const section = await openSection(deckhand);
  await section.getByLabel('Import model').setInputFiles({ name: 'my modèle.gguf', mimeType: '', buffer: file });
  await expect(section).toContainText('From your disk');
  const provider = { kind: 'embedded', model: 'my modèle.gguf' };
  expect(await expectAnswer(deckhand, provider, /^la la la/)).toMatchObject({ model: 'my modèle', onDevice: true });
  await deckhand.killWorker();
  deckhand.chatId = 'afresh';
  // So small a model writes its reply in an instant: the time to stop it is at its first sign of reading.
  await deckhand.panel.evaluate(() => {
    self.reading = new Promise((resolve) =>
      chrome.runtime.onMessage.addListener(({ endpoint }) => void (endpoint === 'embedded.delta' && resolve())),
    );
  });
  const { runId } = await ask(deckhand, 'Read all this. '.repeat(60));
  await deckhand.panel.evaluate(
    (runId) => self.reading.then(() => chrome.runtime.sendMessage({ endpoint: 'run.stop', input: { runId } })),
    runId,
  );
  expect(await deckhand.settled(runId)).toMatchObject({ state: 'stopped', modelCalls: [] });
  const tooLong = await deckhand.run(answer('word '.repeat(1500)), { chatId: 'another' });
  expect(tooLong.failure.message).toContain('too long for its context window');
});

test('the speed test gives its verdict without a download', async ({ deckhand }) => {
  const section = await openSection(deckhand);
  await section.getByRole('button', { name: 'Test this machine’s speed' }).click();
  await expect(section).toContainText(/about (?!0 )[\d.,]+ tokens a second on its processor/, { timeout: 60_000 });
  expect(await deckhand.stored('privacyLog')).toEqual([]);
});
