import Defuddle from 'defuddle/full';
import type { Block, PageText } from '../../core/knowledge/reader';
import { blocksOf, lettersOf } from './blocks';
import { visibleCopy } from './visible-copy';

const MAX_CHARACTERS = 2_000_000;
/** Defuddle takes seconds past this, during which the page would freeze. */
const MAX_ELEMENTS_TO_CLEAN = 30_000;
const PROBE_LENGTH = 60;
/** The letters of a price such as "€12" are found by chance in any long text. */
const BARE_FIGURE = /^\d{1,8}$/;

/** The cache lives with the document, so that it ends with it and outlasts the worker. */
let latest: { key: string; page: PageText } | undefined;

function withinLimit(blocks: Block[]): Block[] {
  let left = MAX_CHARACTERS;
  return blocks.flatMap((block) => {
    const text = block.text.slice(0, Math.max(left, 0));
    left -= block.text.length;
    return text ? [{ ...block, text }] : [];
  });
}

const lengthOf = (blocks: Block[]): number => blocks.reduce((sum, { text }) => sum + text.length, 0);

function plainMarkdown(blocks: Block[]): string {
  const escape = (text: string): string => text.replace(/[\\`*_[\]<>#]/g, '\\$&');
  return blocks
    .flatMap(({ text, heading }, i) =>
      heading && heading !== blocks[i - 1]?.heading ? [`## ${escape(heading)}`, escape(text)] : [escape(text)],
    )
    .join('\n\n');
}

function article(copy: Document): Pick<PageText, 'markdown' | 'blocks'> | undefined {
  if (copy.getElementsByTagName('*').length > MAX_ELEMENTS_TO_CLEAN) return undefined;
  // `useAsync` would let Defuddle ask outside services about some sites.
  const options = { url: location.href, separateMarkdown: true, useAsync: false };
  const { content, contentMarkdown } = new Defuddle(copy, options).parse();
  const { body } = new DOMParser().parseFromString(content, 'text/html');
  // In plain text a footnote's number would run into the figure before it. The notes themselves end up aside.
  for (const note of body.querySelectorAll('sup[id^=fnref], #footnotes')) note.remove();
  const blocks = blocksOf(body);
  return contentMarkdown && blocks.length > 0 ? { markdown: contentMarkdown, blocks } : undefined;
}

/** A form that sets a password has two such fields, or says that it is a new one. */
function asksForPassword(): boolean {
  const fields = [...document.querySelectorAll<HTMLInputElement>('input[type=password]')];
  const [field, other] = fields.filter((one) => one.checkVisibility());
  const canBeSent = Boolean(field?.form ?? document.querySelector('button, [role=button]'));
  return field !== undefined && canBeSent && !other && !field.autocomplete.includes('new-password');
}

export function readMainContent(): PageText {
  const copy = visibleCopy();
  const whole = blocksOf(copy.body);
  const visible = withinLimit(whole);
  const key = JSON.stringify([location.href, document.title, visible]);
  if (latest?.key === key) return latest.page;

  const truncated = lengthOf(whole) > MAX_CHARACTERS;
  const main = (truncated ? undefined : article(copy)) ?? { markdown: plainMarkdown(visible), blocks: visible };
  const lines = new Set(main.blocks.map(({ text }) => text));
  const letters = lettersOf([...lines].join(''));
  const isInMain = ({ text }: Block): boolean => {
    const own = lettersOf(text.replace(/\[\d+\]/g, ''));
    if (BARE_FIGURE.test(own)) return lines.has(text);
    return letters.includes(own.slice(0, PROBE_LENGTH)) || letters.includes(own.slice(-PROBE_LENGTH));
  };
  const aside = main.blocks === visible ? [] : visible.filter((block) => !isInMain(block));
  latest = { key, page: { ...main, title: document.title, aside, truncated, asksForPassword: asksForPassword() } };
  return latest.page;
}
