import { SKILLS, type TaskResult } from '../../core/endpoints/self-check';
import { modelNameOf, placeOf, type ProviderConfig } from '../../core/settings/providers';

export const secondsOf = (ms: number): string => (ms / 1000).toFixed(1);
export const countRight = (results: TaskResult[]): number => results.filter(({ isRight }) => isRight).length;

/** The median, as the first task also pays for loading the model. */
export const usualMs = (results: TaskResult[]): number =>
  results.map(({ ms }) => ms).sort((a, b) => a - b)[results.length >> 1] ?? 0;

/** A server may name its model by a path in the user's home folder, and a tuned one by its owner (`ft:base:owner`). */
const publicName = (config: ProviderConfig): string =>
  modelNameOf(config)
    .replace(/^.*[/\\]/s, '')
    .replace(/^(ft:[^:]+):.*/, '$1');

function lineOf({ isRight, ms, ending, calls, request }: TaskResult): string {
  const asked = calls.map(({ purpose, inputTokens, outputTokens }) => `${purpose} ${inputTokens}+${outputTokens}`);
  return `${isRight ? 'right' : 'WRONG'} | ${secondsOf(ms)} s | ${ending} | ${asked.join(', ') || 'no call'} | ${request}`;
}

export interface Setting {
  provider: ProviderConfig;
  version: string;
  /** How many tasks there are, of which a cancelled check has run fewer. */
  total: number;
}

/** For an issue or a forum, so in English. It holds no address, key, reply or message of a server. */
export function reportOf(results: TaskResult[], { provider, version, total }: Setting): string {
  const { userAgent, hardwareConcurrency } = navigator;
  const machine = [/Chrome\/\d+/, /Windows|Mac OS|CrOS|Linux/].map((part) => part.exec(userAgent)?.[0] ?? 'unknown');
  const scores = SKILLS.map((skill) => {
    const own = results.filter((result) => result.skill === skill);
    return `${skill} ${countRight(own)}/${own.length}`;
  });
  return [
    `Deckhand ${version} self-check: ${results.length} of ${total} tasks run`,
    `Model: ${publicName(provider)} (${provider.kind}, ${placeOf(provider)})`,
    `Machine: ${machine.join(', ')}, ${hardwareConcurrency} threads`,
    `Right: ${countRight(results)}/${results.length} (${scores.join(', ')}); median ${secondsOf(usualMs(results))} s a task`,
    '',
    'result | time | ending | model calls, tokens in+out | request',
    ...results.map(lineOf),
  ].join('\n');
}
