#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { type Failure, toFailure } from '../../core/app/errors';
import { pairingCode } from '../pairing';
import { agentProfile, packageVersion } from '../places';
import { DEFAULT_IDLE_MINUTES, MAX_IDLE_MINUTES } from '../tools/session';
import { exitCodeFor } from './exit-codes';
import { HELP } from './help';
import { BROWSER_FLAGS, browserChoice, usage } from './options';
import { printable } from './report';
import { runCommand } from './run';

async function mcpCommand(args: string[]): Promise<undefined> {
  const { values } = parseArgs({ args, options: { ...BROWSER_FLAGS, 'idle-minutes': { type: 'string' } } });
  const idleMinutes = Number(values['idle-minutes'] ?? DEFAULT_IDLE_MINUTES);
  if (!(idleMinutes > 0 && idleMinutes <= MAX_IDLE_MINUTES))
    throw usage(`--idle-minutes takes a number above 0, up to ${MAX_IDLE_MINUTES}.`);
  const { serveMcp } = await import('../mcp/server');
  await serveMcp({ ...browserChoice(values, agentProfile()), idleMinutes });
}

async function pairCommand(args: string[]): Promise<undefined> {
  const { values } = parseArgs({ args, options: { reset: { type: 'boolean' } } });
  console.log(pairingCode(values.reset));
  console.error('Paste this code into Deckhand\'s Settings, under Coding agents, and turn on "Lend this browser".');
}

const COMMANDS = { run: runCommand, mcp: mcpCommand, pair: pairCommand };

const isCommand = (word: string | undefined): word is keyof typeof COMMANDS => Object.hasOwn(COMMANDS, word ?? '');

async function main([command, ...args]: string[]): Promise<Failure | undefined> {
  if (command === '--version' || command === '-v') return void console.log(packageVersion());
  if (command === undefined || ['help', '--help', '-h'].includes(command))
    return void console.log(HELP[isCommand(args[0]) ? args[0] : 'main']);
  if (!isCommand(command))
    throw usage(`There is no command "${command}". Use run, mcp or pair; see "deckhand --help".`);
  if (args.includes('--help') || args.includes('-h')) return void console.log(HELP[command]);
  return COMMANDS[command](args).catch((error: NodeJS.ErrnoException) => {
    if (!String(error.code).startsWith('ERR_PARSE_ARGS')) throw error;
    throw usage(`${error.message.split('. ')[0]}. See "deckhand ${command} --help".`);
  });
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => undefined);
const failure = await main(process.argv.slice(2)).catch((thrown: unknown) => {
  const error = toFailure(thrown);
  if (process.argv.includes('--json')) console.log(JSON.stringify({ ok: false, state: 'failed', error }, null, 2));
  return error;
});
if (failure) console.error(printable(failure.message));
// The port, or a browser that is still starting, would keep the process alive. Output is flushed first.
process.stdout.write('', () => process.exit(failure ? exitCodeFor(failure.code) : 0));
