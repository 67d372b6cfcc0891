import type { PageElement, PageIndex } from '../../core/pages/element';
import type { Encoder } from '../../core/models/encoder';
import { estimateTokens } from '../../core/models/model';
import type { PageView, ViewRequest } from '../../core/pages/page-view';
import { withoutCardNumbers } from '../../lib/secrets';
import { truncate } from '../../lib/text';
import { bestFirst, hintsOf, labelOf, type Ranked, rankByMeaning, worthEmbeddingFirst } from './rank';
import { coverage, termsOf } from '../words/terms';

/** Against a word in a control's own name: one around it says less, and a like meaning more. */
const WEIGHT = { around: 0.35, meaning: 1.5 };
const OPTIONS_SHOWN = 8;
const FOOTER_TOKENS = 24;
/** What a search result must score: one telling word in common, or a close meaning. */
const SEARCH_FLOOR = 0.4;

const quote = (words: string, length: number): string => JSON.stringify(truncate(words.replace(/\s+/g, ' '), length));

function stateOf({ state }: PageElement): string[] {
  const flags = (['disabled', 'readonly', 'required', 'selected', 'focused', 'scrollable'] as const).filter(
    (flag) => state[flag],
  );
  const { checked, expanded, secret, filled, value, options = [] } = state;
  const more = options.length > OPTIONS_SHOWN ? ` +${options.length - OPTIONS_SHOWN}` : '';
  return [
    secret ? (filled ? 'filled' : 'empty') : value ? `= ${quote(value, 60)}` : '',
    checked === undefined ? '' : checked === 'mixed' ? 'mixed' : checked ? 'checked' : 'unchecked',
    expanded === undefined ? '' : expanded ? 'expanded' : 'collapsed',
    ...flags,
    options.length > 0
      ? `options: ${options
          .slice(0, OPTIONS_SHOWN)
          .map((option) => quote(option, 24))
          .join(' ')}${more}`
      : '',
  ].filter(Boolean);
}

/** Page text is quoted, so that it cannot pass for a line of the view. */
function lineOf(element: PageElement, needsPlace: boolean, refPrefix: string): string {
  const label = element.name || hintsOf(element)[0];
  const place = (needsPlace || !label) && element.context ? [`in ${quote(element.context, 50)}`] : [];
  const parts = [element.role, ...(label ? [quote(label, 70)] : []), ...stateOf(element), ...place];
  return withoutCardNumbers(`[${refPrefix}${element.ref}] ${parts.join(' ')}${element.dialog ? ' (dialog)' : ''}`);
}

/** Brackets, quotes and digits take more tokens than prose does. */
const cost = (line: string): number => estimateTokens(line) + Math.ceil((line.match(/[\d"[\]]/g)?.length ?? 0) / 4) + 1;

/** Words that few elements share count for more. */
function scoreByWords(elements: PageElement[], words: string): number[] {
  const tallies = elements.map((element) => {
    const { name, state, context = '', role, locators } = element;
    const own = termsOf([name, ...hintsOf(element), ...(state.options ?? [])].join(' '));
    const around = termsOf(`${context} ${role} ${locators.href?.replace(/^\w+:\/\/[^/]*/, '') ?? ''}`);
    return { own, around, hit: 0, score: 0 };
  });
  for (const term of new Set(termsOf(words))) {
    for (const tally of tallies)
      tally.hit = coverage([term], tally.own) || WEIGHT.around * coverage([term], tally.around);
    const rarity = 1 - Math.log(1 + tallies.reduce((sum, { hit }) => sum + hit, 0)) / Math.log(elements.length + 40);
    for (const tally of tallies) tally.score += tally.hit * rarity;
  }
  return tallies.map(({ score }) => Math.min(score, 2));
}

const prominence = ({ dialog, inViewport, state, role }: PageElement): number =>
  (dialog ? 0.3 : 0) + (inViewport ? 0.06 : 0) + (role === 'link' ? 0 : 0.05) - (state.disabled ? 0.04 : 0);

async function rank(
  elements: PageElement[],
  request: ViewRequest,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<PageElement[]> {
  const words = request.search ?? request.task;
  const byWords = words ? scoreByWords(elements, words) : [];
  const first = bestFirst(elements.map((item, i) => ({ item, score: (byWords[i] ?? 0) / 2 + prominence(item) })));
  if (!words) return first.map(({ item }) => item);

  const meant = await rankByMeaning(words, worthEmbeddingFirst(first), labelOf, encoder, signal);
  const meaning = new Map(meant?.map(({ item, score }) => [item, score]));
  const found = new Set(
    elements.filter((item, i) => Math.max(byWords[i] ?? 0, meaning.get(item) ?? 0) >= SEARCH_FLOOR),
  );
  const ranked: Ranked[] = first.map(({ item, score }) => ({
    item,
    score: score + WEIGHT.meaning * (meaning.get(item) ?? 0),
  }));
  return bestFirst(ranked)
    .map(({ item }) => item)
    .filter((item) => !request.search || found.has(item));
}

export async function viewOf(
  index: PageIndex,
  request: ViewRequest,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<PageView> {
  const { budget, skip = 0, refPrefix = '' } = request;
  const visible = index.elements.filter((element) => element.visible || element.type === 'file');
  const ranked = await rank(visible, request, encoder, signal);
  const twins = Map.groupBy(visible, (element) => element.name);
  const header = `Page ${quote(index.title, 80)} ${truncate(index.url, 100)}`;

  const lines = new Map<PageElement, string>();
  let spent = cost(header) + FOOTER_TOKENS;
  for (const element of ranked.slice(skip)) {
    const line = lineOf(element, twins.get(element.name)?.length !== 1, refPrefix);
    spent += cost(line);
    if (spent > budget && lines.size > 0) break;
    lines.set(element, line);
  }
  const shown = visible.filter((element) => lines.has(element));
  const leftOut = visible.length - shown.length;
  const footer = leftOut > 0 ? [`${leftOut} more not shown; search to find them.`] : [];
  return {
    text: [header, ...shown.map((element) => lines.get(element)), ...footer].join('\n'),
    refs: shown.map((element) => element.ref),
    leftOut,
    next: skip + shown.length < ranked.length ? skip + shown.length : undefined,
  };
}
