import { createReadStream } from 'node:fs';
import { cachedHubFile } from '../../scripts/encoder-model';
import { MULTILINGUAL_ENCODER } from '../../src/core/models/text-models';
import { serveHttp } from '../support/server';
import { startEvaluation } from './support/evaluation';
import { LANGUAGE_PAGES } from './support/language-pages';

const DOWNLOAD_MS = 15 * 60_000;

async function measure(label, { deckhand, sites }) {
  const scores = [];
  for (const [language, { questions, paragraphs }] of Object.entries(LANGUAGE_PAGES)) {
    // Numbered headings keep the paragraphs apart, and give nothing away.
    const sections = paragraphs.map((paragraph, i) => `<h2>${i + 1}</h2><p>${paragraph}</p>`).toReversed();
    const page = await deckhand.open(
      sites.add(`http://${language}.test/`, `<meta charset="utf-8">${sections.join('')}`),
    );
    let first = 0;
    for (const [i, question] of questions.entries()) {
      const run = await deckhand.run([{ action: 'askPage', input: { question } }], { chatId: label + question });
      if (run.replies[0]?.card?.data.citations?.[0].text === paragraphs[i]) first++;
    }
    scores.push(`${language} ${first}/${questions.length}`);
    await page.close();
  }
  console.log(`${label}, the first passage holds the answer: ${scores.join(', ')}`);
}

/** Downloads it through Settings. The browser reaches loopback only, so the hub's address leads to the build's cache. */
async function downloadEncoder({ context, panel }) {
  const { model, tokenizer } = MULTILINGUAL_ENCODER;
  const paths = { [model.path]: await cachedHubFile(model), [tokenizer.path]: await cachedHubFile(tokenizer) };
  const hub = await serveHttp((request, response) => createReadStream(paths[request.url.slice(1)]).pipe(response));
  await context.route('https://huggingface.co/**', (route) =>
    route.fulfill({ status: 302, headers: { location: `${hub.url}/${route.request().url().split('/').at(-1)}` } }),
  );
  await panel.getByRole('tab', { name: 'Settings' }).click();
  const section = panel.getByRole('group', { name: 'Other languages' });
  await section.getByRole('button', { name: 'Download' }).click();
  await section.getByText('is on this device').or(section.getByRole('alert')).waitFor({ timeout: DOWNLOAD_MS });
  console.log(await section.innerText());
  hub.close();
}

export default async function languages(args) {
  const evaluation = await startEvaluation('languages', [...args, '--no-model']);
  try {
    await measure('As shipped', evaluation);
    await downloadEncoder(evaluation.deckhand);
    await measure('With the multilingual encoder', evaluation);
  } finally {
    await evaluation.close();
  }
}
