import { step } from '../../core/actions/step';
import type { CommandSet } from '../../core/actions/command';
import { rule } from '../../planner/words/phrases';

const msIn = (unit: string): number => (/^min/i.test(unit) ? 60_000 : /^s/i.test(unit) ? 1000 : 1);

export default {
  order: 0,
  whole: [
    rule(String.raw`/help|help[.!?]?|\?|what can you do\??`, () => step('help')),
    rule('/i (.+)', ([intent]) => step('setIntent', { intent })),
  ],
  clause: [
    rule(
      String.raw`(?:wait|pause) (?:for )?(\d{1,7}(?:\.\d+)?|an?|one)\s?(ms|millisecond|second|sec|s|minute|min)s?`,
      ([count, unit]) =>
        step('waitMs', { ms: Math.round((Number.isNaN(Number(count)) ? 1 : Number(count)) * msIn(unit)) }),
    ),
  ],
} satisfies CommandSet;
