import type { ActionName } from '../../../core/actions/action';
import type { CommandRule, CommandSet } from '../../../core/actions/command';
import { keyName, parseKey } from '../../../lib/keys';
import { step, type Step } from '../../../core/actions/step';
import { targetIn } from '../../../planner/commands/page-words';
import { rule } from '../../../planner/words/phrases';
import { isQuoted, splitOutsideQuotes, unquote } from '../../../planner/words/quotes';

const WAYS = 'up|down|left|right';
const PAGE = '(?:the |this )?page';
const DIALOG = '(?:the |that |this )?(?:dialog|alert|confirm(?:ation)?|prompt)(?: box| dialog)?';
const A_LITTLE_PIXELS = 200;

/** The pattern's only group names an element. */
function onTarget(pattern: string, action: ActionName, extra: Step['input'] = {}): CommandRule {
  return rule(pattern, ([words]) =>
    targetIn(words) ? step(action, { target: targetIn(words), ...extra }) : undefined,
  );
}

/** Adds a target that the clause may have. Words that are no plain name spoil the whole step. */
function within(words: string | undefined, action: ActionName, input: Step['input']): Step | undefined {
  if (!words) return step(action, input);
  return targetIn(words) ? step(action, { ...input, target: targetIn(words) }) : undefined;
}

const keys = rule(
  String.raw`(?:press|hit) (?:the )?(.+?)(?: key)?(?: (\d{1,2}) times| (twice))?(?: (?:in|on) (.+))?`,
  ([key, count, twice, words]) => {
    const stroke = parseKey(unquote(key));
    const times = twice ? 2 : Number(count || 1);
    return stroke && times > 0
      ? within(words, 'pressKey', { key: keyName(stroke), ...(times > 1 && { times }) })
      : undefined;
  },
);

const pointing = [
  onTarget('double[-\\s]?click (?:on )?(.+)', 'clickElement', { count: 2 }),
  onTarget('right[-\\s]?click (?:on )?(.+)', 'clickElement', { button: 'right' }),
  onTarget('middle[-\\s]?click (?:on )?(.+)', 'clickElement', { button: 'middle' }),
  onTarget('(?:click|tap) (?:on )?(.+)', 'clickElement'),
  onTarget(String.raw`press (?!.*(?:\+|\bkeys?\b|\bhold\b))(?:on )?(.+)`, 'clickElement'),
  onTarget('(?:hit|push|follow) (.+ (?:button|link))', 'clickElement'),
  onTarget('(?:hover(?: over| on)?|mouse over) (?!over$)(.+)', 'hoverElement'),
  rule('drag (?:and drop )?(.+)', ([words]) => {
    const parts = [/\s+(?:onto|into|on to)\s+/gi, /\s+to\s+/gi]
      .map((joint) => splitOutsideQuotes(words, joint))
      .find(({ length }) => length > 1);
    const [from, to] = (parts ?? []).map(targetIn);
    const isPosition = /^(?:the )?(?:left|right|top|bottom|end|start|\d+%?)$/i.test(parts?.[1] ?? '');
    return from && to && parts?.length === 2 && !isPosition ? step('dragElement', { from, to }) : undefined;
  }),
];

const scrolling = [
  rule(
    `(?:scroll(?: (?:back|all the way))?(?: up| down)?|go|jump) to (?:the )?(?:very )?(?:(top|start|beginning)|bottom|end)(?: of (?:${PAGE}|(.+)))?`,
    ([top, words]) => within(words, 'scroll', { direction: top ? 'top' : 'bottom' }),
  ),
  rule('scroll all the way (up|down)', ([way]) => step('scroll', { direction: /up/i.test(way) ? 'top' : 'bottom' })),
  onTarget('scroll (?:up |down )?to (.+)', 'scrollTo'),
  onTarget('scroll (.+) into view', 'scrollTo'),
  rule(
    String.raw`scroll(?: (?:${PAGE}|(.+?)))?? (${WAYS})(?: (?:by )?([1-9]\d{0,5})\s?(?:px|pixels?)?| (a (?:little|bit|little bit))| (?:a|one) (?:page|screen)| (?:some )?more| further| again| a lot)?(?: (?:in|on|inside) (?:${PAGE}|(.+)))?`,
    ([before, way, pixels, little, after]) =>
      within(before || after, 'scroll', {
        direction: way.toLowerCase(),
        ...((pixels || little) && { pixels: Number(pixels || A_LITTLE_PIXELS) }),
      }),
  ),
  rule('scroll|page (up|down)', ([way]) => step('scroll', { direction: /up/i.test(way) ? 'up' : 'down' })),
];

function waiting(words: string, extra?: Step['input']): Step | undefined {
  const name = isQuoted(words) ? words : words.replace(/^the (?:text )?| (?:button|link|field|message|text)$/gi, '');
  const isTime =
    !isQuoted(words) && /^(?:me|us|\d+(?::\d+)?\s?[ap]m|\S+ (?:seconds?|minutes?|hours?|days?))$/i.test(name);
  return targetIn(name) && !isTime ? step('waitFor', { text: targetIn(name), ...extra }) : undefined;
}

const others = [
  rule('(?:go |navigate )?back(?: a page| one page| to the (?:previous|last) page)?', () => step('goBack')),
  rule(String.raw`go back (?:twice|(?:two|([2-9])) (?:times|pages))`, ([count]) =>
    Array.from({ length: Number(count || 2) }, () => step('goBack')),
  ),
  rule('(?:go |navigate )?forward(?: a page| one page)?', () => step('goForward')),
  rule(
    `wait (?:for ${PAGE}(?: to (?:load|settle|finish loading))?|until ${PAGE} (?:loads|has loaded|is loaded|settles))`,
    () => step('waitFor'),
  ),
  rule('wait (?:for (.+) to (?:disappear|go away|go)|until (.+) (?:disappears|goes away|is gone))', ([first, second]) =>
    waiting(first || second, { gone: true }),
  ),
  rule(
    'wait (?:for (.+?)(?: to (?:appear|show up|load))?|until (.+) (?:appears|shows up|is visible))',
    ([first, second]) => waiting(first || second),
  ),
  rule(`(?:accept|confirm) ${DIALOG}`, () => step('answerDialog', { accept: true })),
  rule(`(?:dismiss|cancel|decline) ${DIALOG}`, () => step('answerDialog', { accept: false })),
  rule(`answer ${DIALOG} with (.+)`, ([words]) => step('answerDialog', { accept: true, text: unquote(words) })),
  rule(
    `(?:take |grab )?(?:a )?(full[-\\s]?page )?screen\\s?shot(?: (?:of )?(?:(?:the |this )?(whole|full|entire) page|${PAGE}|this(?: tab)?)| of (.+))?`,
    ([full, whole, words]) => within(words, 'screenshot', full || whole ? { fullPage: true } : {}),
  ),
];

export default { order: 70, clause: [keys, ...pointing, ...scrolling, ...others] } satisfies CommandSet;
