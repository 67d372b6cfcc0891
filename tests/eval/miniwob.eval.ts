// MiniWoB++ (Liu et al. 2018, after Shi et al. 2017; MIT), from PyPI's `miniwob`. It is fetched here, never committed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { flag } from '../bench/measure';
import { serveHttp } from '../support/server';
import { approving, EVAL_FOLDER, startEvaluation, summarise } from './support/evaluation';

const WHEEL = join(EVAL_FOLDER, 'miniwob-1.1.0-py3-none-any.whl');
const WHEEL_SHA256 = '297006e84219d56ad037e843527ed773a4a82509dc43b6031ec4a3ad3e3e61d9';
const CONTENT_TYPES = { '.html': 'text/html; charset=utf-8', '.css': 'text/css', '.js': 'text/javascript' };

const TASKS =
  'click-button,click-link,click-option,click-checkboxes,click-dialog,click-tab,click-tab-2,click-collapsible,' +
  'choose-list,enter-text,enter-date,login-user,read-table,copy-paste,use-autocomplete,navigate-tree,search-engine,' +
  'email-inbox-forward-nl,social-media,multi-layouts';
/** Kept for the reported figure. To work on a failure, pass others with `--seeds`. */
const HELD_OUT_SEEDS = '9001,9002,9003';

function packageFiles() {
  if (!existsSync(WHEEL)) {
    const download = ['-m', 'pip', 'download', '--quiet', '--no-deps', '--dest', EVAL_FOLDER, 'miniwob==1.1.0'];
    if (spawnSync('python3', download, { stdio: 'inherit' }).status !== 0)
      throw new Error(`MiniWoB++ could not be fetched. Install Python with pip, or put the wheel at ${WHEEL}.`);
  }
  const wheel = readFileSync(WHEEL);
  if (createHash('sha256').update(wheel).digest('hex') !== WHEEL_SHA256)
    throw new Error(`${WHEEL} does not have the expected hash. Delete it and run again.`);
  return unzipSync(wheel, { filter: ({ name }) => name.startsWith('miniwob/html/') });
}

function servePages(files) {
  return serveHttp((request, response) => {
    const path = request.url.split('?')[0];
    const file = files[`miniwob/html${path}`];
    response.writeHead(file ? 200 : 404, {
      'content-type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
    });
    response.end(file);
  });
}

async function startEpisode(page, seed) {
  await page.addStyleTag({ content: '#reward-display, #click-canvas { display: none !important }' });
  return page.evaluate((seed) => {
    const { core } = window;
    core.EPISODE_MAX_TIME = 3_600_000;
    Math.seedrandom(seed);
    core.startEpisodeReal();
    const said = core.getUtterance();
    return said.utterance ?? said;
  }, seed);
}

export default async function miniwob(args) {
  const server = await servePages(packageFiles());
  const evaluation = await startEvaluation('miniwob', args);
  const seeds = (flag(args, 'seeds') ?? HELD_OUT_SEEDS).split(',');
  // Where the page has twins, the user takes the first. How often that was needed is reported.
  const answer = (question) => (question.kind === 'choice' ? question.choices[0].id : approving(question));
  const attempts = [];
  try {
    for (const task of (flag(args, 'tasks') ?? TASKS).split(',').filter(evaluation.wants)) {
      for (const seed of seeds) {
        const page = await evaluation.deckhand.open(`${server.url}/miniwob/${task}.html`);
        const attempt = await evaluation.attempt(await startEpisode(page, seed), answer);
        const right = await page.evaluate(() => window.WOB_DONE_GLOBAL && window.WOB_RAW_REWARD_GLOBAL === 1);
        attempts.push({ ...attempt, right });
        evaluation.trace(`${task}-${seed}`, attempts.at(-1));
        const { state, failure } = attempt.run;
        const trouble = right && state === 'done' ? '' : ` ${attempt.prompt} ${failure?.message ?? ''}`;
        console.log(`${right ? 'won ' : 'LOST'} ${task} ${seed} ${state}${trouble}`);
        await evaluation.reset();
      }
    }
  } finally {
    await evaluation.close();
    server.close();
  }
  summarise(`MiniWoB++, seeds ${seeds.join(', ')}`, attempts);
  const helped = attempts.filter(({ right, questions }) => right && questions.some(({ kind }) => kind === 'choice'));
  console.log(`Won only after the user answered a "which one?": ${helped.length}`);
}
