import type { InputOf } from '../../../core/actions/action';
import { toWebAddress } from '../../../lib/address';
import type { CommandRule, CommandSet } from '../../../core/actions/command';
import { step, type Step } from '../../../core/actions/step';
import { rule } from '../../../planner/words/phrases';

const NUMBER = String.raw`\s*([1-9]\d{0,8})\s*`;
const TAGGED = /<action>(.*?)<\/action>/gis;

const numbered = (digits: string): { ref: number } => ({ ref: Number(digits) });

const typing = rule(`type:${NUMBER}:(.*)`, ([ref, value]) =>
  step('fillForm', { fields: [{ target: numbered(ref), value }] }),
);

const forms: CommandRule[] = [
  rule(`click:${NUMBER}`, ([ref]) => step('clickElement', { target: numbered(ref) })),
  rule(`hover:${NUMBER}`, ([ref]) => step('hoverElement', { target: numbered(ref) })),
  typing,
  rule(`select:${NUMBER}:(.+)`, ([ref, value]) => step('selectOption', { target: numbered(ref), value: value.trim() })),
  rule(`drag:${NUMBER}:${NUMBER}`, ([from, to]) => step('dragElement', { from: numbered(from), to: numbered(to) })),
  rule(String.raw`scroll:\s*(up|down|left|right|top|bottom)`, ([way]) =>
    step('scroll', { direction: way.toLowerCase() as InputOf<'scroll'>['direction'] }),
  ),
  rule(`scroll_to:${NUMBER}`, ([ref]) => step('scrollTo', { target: numbered(ref) })),
  rule(String.raw`navigate:\s*(\S+)`, ([address]) => {
    const url = toWebAddress(address);
    return url ? step('navigateTo', { url }) : undefined;
  }),
  rule('go_back', () => step('goBack')),
  rule('go_forward', () => step('goForward')),
];
const refresh = rule('refresh', () => step('reloadTabs', { tabs: { which: 'current' } }));

/** One or more `<action>` tags with nothing but joining words between them. */
function tagged(words: string): Step[] | undefined {
  if (!/^<action>/i.test(words) || !/^(?:[\s,;.]|then|and|please)*$/i.test(words.replace(TAGGED, ''))) return undefined;
  const steps = Array.from(words.matchAll(TAGGED), ([, inner = '']) =>
    [...forms, refresh].map((form) => form(inner.trim(), [])).find(Boolean),
  );
  return steps.every((each) => each !== undefined) ? steps.flat() : undefined;
}

/** The text of a lone `type:N:text` is taken as it stands, with its full stop, its "please" and its "and click". */
const loneTyping: CommandRule = (words) => (/\n|\sthen\s|;\s/i.test(words) ? undefined : typing(words, []));

export default { order: 5, whole: [tagged, loneTyping], clause: [...forms, tagged] } satisfies CommandSet;
