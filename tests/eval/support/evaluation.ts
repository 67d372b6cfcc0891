import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { READING_EXAMPLES } from '../../../src/planner/read/model/examples';
import { launchDeckhand } from '../../support/launch';
import { startSites } from '../../support/sites';
import { lastUserText, textOf } from './chat-wire';
import { countTokens, hasTokenizer } from './count-tokens';
import { DEFAULT_MODEL } from './default-model';
import { startModelRelay } from './model-relay';
import { launchWithNano } from './nano';

export const EVAL_FOLDER = resolve(import.meta.dirname, '../../../.cache/eval');

const MAX_QUESTIONS = 20;
const TIMEOUT_SECONDS = { served: 300, played: 3600 };

const FLAGS = {
  'base-url': { type: 'string', default: DEFAULT_MODEL.baseUrl },
  model: { type: 'string', default: DEFAULT_MODEL.model },
  kind: { type: 'string', default: 'openai-compatible' },
  nano: { type: 'boolean' },
  'no-model': { type: 'boolean' },
  'no-encoder': { type: 'boolean' },
  'no-tagger': { type: 'boolean' },
  // Accepted for old commands; the cache is on unless turned off.
  cache: { type: 'boolean' },
  'no-cache': { type: 'boolean' },
  replies: { type: 'string' },
  relay: { type: 'string' },
  only: { type: 'string', default: '' },
  timeout: { type: 'string' },
  window: { type: 'string' },
};

export const evalFlags = (args) => parseArgs({ args, strict: false, options: FLAGS }).values;

/** As the user who asked for the task: allows what it needs, and cannot help with anything else. */
export const approving = (question) => (question.kind === 'approval' ? 'allow' : undefined);

function connectModel(flags) {
  if (flags['no-model'] || flags.nano) return undefined;
  const { 'base-url': baseUrl, model, replies, relay: playedIn } = flags;
  return startModelRelay({ baseUrl, model, cache: !flags['no-cache'], replies, playedIn });
}

/** The reader's fixed examples may be followed by others, which are chosen for the request. */
function textAfterPrefix(chat) {
  const texts = chat.messages?.map(({ content }) => textOf(content)) ?? [];
  const last = texts.indexOf(READING_EXAMPLES.at(-1).content);
  return last < 0 ? lastUserText(chat) : texts.slice(last + 1).join('\n');
}

const sum = (items, valueOf) => items.reduce((total, item) => total + Number(valueOf(item)), 0);

function median(items, valueOf) {
  const sorted = items.map(valueOf).sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** One line on a list of attempts, each with `right` set by its suite. */
export function summarise(label, attempts) {
  const share = (count) => `${count}/${attempts.length} (${((100 * count) / attempts.length).toFixed(1)}%)`;
  const mean = (valueOf, digits) => (sum(attempts, valueOf) / attempts.length).toFixed(digits);
  console.log(
    `${label}: right ${share(sum(attempts, ({ right }) => right))}, ` +
      `false "done" ${share(sum(attempts, ({ right, run }) => !right && run.state === 'done'))}; each took ` +
      `${mean(({ calls }) => calls, 2)} model calls, ${mean(({ tokens }) => tokens, 0)} tokens, ${mean(({ ms }) => ms / 1000, 1)} s; ` +
      `median ${median(attempts, ({ calls }) => calls)} calls, ${median(attempts, ({ newTokens }) => newTokens)} new tokens` +
      (hasTokenizer() ? '' : ' (estimated)'),
  );
}

/** The built extension with the model, encoder and cache that the flags ask for. */
export async function startEvaluation(suite, args) {
  const flags = evalFlags(args);
  const relay = await connectModel(flags);
  const sites = await startSites();
  const sizing = flags.window ? [`--window-size=${flags.window.replace('x', ',')}`] : [];
  const deckhand = await (flags.nano ? launchWithNano(sites) : launchDeckhand({ sites, args: sizing }));
  const traces = join(EVAL_FOLDER, 'traces', suite);
  mkdirSync(traces, { recursive: true });
  const apiKey = process.env.EVAL_API_KEY ?? '';
  const kind = flags.relay ? 'openai-compatible' : flags.kind;
  const builtIn = flags.nano ? [{ kind: 'nano' }] : [];
  const providers = relay ? [{ kind, baseUrl: relay.baseUrl, model: relay.model, apiKey }] : builtIn;
  const timeout = Number(flags.timeout ?? TIMEOUT_SECONDS[flags.relay ? 'played' : 'served']);
  const configure = () =>
    deckhand.settings({
      providers,
      cloudFallback: 'always',
      matchByMeaning: !flags['no-encoder'],
      quickReading: !flags['no-tagger'],
    });
  await configure();
  console.log(
    `model: ${relay?.model ?? builtIn[0]?.kind ?? 'none'}, encoder: ${flags['no-encoder'] ? 'off' : 'on'}, traces: ${traces}`,
  );

  async function type(prompt) {
    const earlier = new Set((await deckhand.stored('runs')).map(({ id }) => id));
    await (await deckhand.say(prompt)).waitFor();
    return (await deckhand.stored('runs')).find(({ id }) => !earlier.has(id)).id;
  }

  return {
    deckhand,
    sites,
    flags,
    configure,
    /** Whether a case passes `--only`, a regular expression. */
    wants: (name) => new RegExp(flags.only, 'i').test(name),

    /** Types a request into the panel and sees it through. A question that `answer` leaves open stops the run. */
    async attempt(prompt, answer = approving) {
      const started = performance.now();
      const runId = await type(prompt);
      const stop = () => deckhand.call('run.stop', { runId });
      const deadline = setTimeout(stop, timeout * 1000);
      const questions = [];
      let run = await deckhand.settled(runId);
      while (run.state === 'waiting') {
        const choice = questions.push(run.question) <= MAX_QUESTIONS && answer(run.question);
        run = await (choice
          ? deckhand.answer(run, choice)
          : stop().then(() => deckhand.settled(runId, run.question.id)));
      }
      clearTimeout(deadline);
      const tokens = sum(run.modelCalls, (call) => call.inputTokens + call.outputTokens);
      const ms = performance.now() - started;
      const exchanges = relay?.exchanges.splice(0) ?? [];
      // What a model that keeps each fixed prefix still has to read.
      const newTokens = sum(exchanges, ({ sent }) => countTokens(textAfterPrefix(JSON.parse(sent))));
      // A task that lacked its model would be scored as if the model had got it wrong.
      const fault = exchanges.find(({ error }) => error)?.error;
      if (fault) console.error(`  The model did not answer: ${fault}`);
      return {
        prompt,
        run,
        questions,
        calls: run.modelCalls.length,
        tokens,
        newTokens,
        ms,
        exchanges,
      };
    },

    trace(name, attempt) {
      writeFileSync(
        join(traces, `${name.replace(/[^\w.-]+/g, '-').slice(0, 80)}.json`),
        JSON.stringify(attempt, null, 1),
      );
    },

    /** No tabs, no chat and no data, with the same settings. */
    async reset() {
      await deckhand.reset();
      await configure();
    },

    async close() {
      await deckhand.close();
      sites.close();
      relay?.close();
    },
  };
}
