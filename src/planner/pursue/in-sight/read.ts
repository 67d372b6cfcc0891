import { z } from 'zod';
import { UserError } from '../../../core/app/errors';
import { withoutCardNumbers } from '../../../lib/secrets';
import { truncate } from '../../../lib/text';
import { atPosition, ORDINAL, positionOf } from '../../words/ordinals';
import type { Exploration } from '../../widgets/exploration';
import { isClickable, isField, isTextField } from '../../page/controls';
import { find, findRecords } from '../../page/find';
import { nameOf } from '../../page/names';
import { listsOf } from '../../page/records';
import { hasOwnText, isShown, type Page, type Part, shownParts, subtree } from '../../page/tree';
import { attributeOf, labelledValues, measureOf, valueOf } from '../../page/values';
import { describe } from '../../page/description';
import { parts, unseal } from '../../words/sealed';
import { text } from '../../widgets/text';
import { findHidden } from '../../widgets/reveal';

/** Above this, a label says no more than the phrase does. */
export const ITS_OWN_LABEL = 0.8;
const MAX_EXCERPT = 1500;
const PASSAGE = /^(?:text|paragraph|passage|sentence|message|word|code|number|string|content)s?$/i;
const WORD = /[\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*/gu;

const bare = (phrase: string): string =>
  unseal(phrase).replace(/^(?:the|my|its|their) | (?:shown |given )?(?:below|above|on (?:the|this) page)$/gi, '');

/** The page's main piece of prose: its longest block, or filled field, that is no control's label. */
function passageOf(page: Page): string | undefined {
  const labels = new Set(
    shownParts(page)
      .filter(isField)
      .map(nameOf)
      .filter((label) => label.endsWith('?') || label.split(' ').length <= 3),
  );
  const isProse = (part: Part): boolean =>
    !part.inline &&
    !isClickable(part) &&
    subtree(part).every((inner) => inner === part || (inner.inline && !isField(inner) && inner.tag !== 'button')) &&
    subtree(part).some(hasOwnText);
  const passages = shownParts(page)
    .filter((part) => isProse(part) || isTextField(part))
    .map(valueOf)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  return passages.find((passage) => !labels.has(passage.replace(/:$/, ''))) ?? passages[0];
}

function wholeOf(page: Page, phrase: string): string | undefined {
  const { name, kind, nth, place } = describe(phrase);
  const hasText = (part: Part): boolean => isShown(part) && isTextField(part) && Boolean(part.value);
  const field = (kind ?? name) ? find(page, phrase, hasText).parts.find(hasText) : undefined;
  if (field) return field.value;
  if (name && PASSAGE.test(name) && nth)
    return atPosition(
      shownParts(page).filter(({ tag }) => tag === 'p'),
      nth,
    )?.text;
  return !place && (!name || PASSAGE.test(name)) ? passageOf(page) : undefined;
}

function tally(page: Page, phrase: string): string | undefined {
  const [counted] = parts(phrase, '(?:the )?(?:total )?(?:number|count) of (.+)');
  if (counted) return String(find(page, `all ${counted}`).parts.filter(isShown).length || '') || undefined;
  const [summed] = parts(phrase, '(?:the )?(?:sum|total) of (?:all )?(?:the )?(.+?)(?: column)?');
  const amounts = summed ? (listsOf(page)[0] ?? []).map((record) => measureOf(record, unseal(summed))) : [];
  const known = amounts.filter((amount) => amount !== undefined);
  return known.length > 0 ? String(Number(known.reduce((a, b) => a + b).toFixed(6))) : undefined;
}

function ofRecord(page: Page, phrase: string): string | undefined {
  const [owner, owned] = parts(phrase, `(.+?)['’]s (.+)`);
  const [attribute = owned, record = owner] = parts(phrase, '(.+?) (?:of|for|from|in) (.+)');
  if (!attribute || !record) return undefined;
  const rows = findRecords(page, record).parts.filter(isShown);
  return rows.map((row) => attributeOf(row, bare(attribute))).find(Boolean);
}

/** The value that a phrase describes, as the page shows it now. */
export function valueOn(page: Page, phrase: string): string | undefined {
  const labelled = labelledValues(shownParts(page), bare(phrase))[0];
  if (labelled && labelled.score > ITS_OWN_LABEL) return labelled.value;
  const [ordinal, source = 'the text'] = parts(phrase, `(?:the )?(${ORDINAL}) word(?: (?:of|in|from) (.+))?`);
  if (ordinal) return atPosition(valueOn(page, source)?.match(WORD) ?? [], positionOf(ordinal));
  const [inner] = parts(
    phrase,
    '(?:the |all the )?(?:value|text|contents?|words) (?:(?:shown|that is) )?(?:of|in|inside|from|for|to|next to|beside|under) (.+)',
  );
  if (inner) return valueOn(page, inner);
  const [what] = parts(phrase, '(.+?) (?:from|in|on) the (?:table|page|list|summary)(?: below| above)?');
  if (what) return valueOn(page, what);
  return tally(page, phrase) ?? ofRecord(page, phrase) ?? labelled?.value ?? wholeOf(page, phrase);
}

/** A small model copies well. Its answer counts only if the page holds those very words. */
async function copiedByModel(exploration: Exploration, phrase: string): Promise<string | undefined> {
  const { model } = exploration.context;
  const excerpt = withoutCardNumbers(truncate(exploration.page.parts[0]?.text ?? '', MAX_EXCERPT));
  if (!excerpt || !(await model.capacity())) return undefined;
  const question = (shown: string, wanted: string): string => `Text: ${JSON.stringify(shown)}\nCopy: ${wanted}`;
  const prompt = {
    system: 'Copy the few words that are asked for from the text.',
    examples: [
      {
        role: 'user' as const,
        content: question('Thanks! Quote R-881 when you call us on weekdays.', 'the booking reference'),
      },
      { role: 'assistant' as const, content: '{"words":"R-881"}' },
    ],
    messages: [{ role: 'user' as const, content: question(excerpt, unseal(phrase)) }],
  };
  const request = {
    purpose: 'read',
    prompt,
    maxTokens: 40,
    holds: ['page' as const],
    sources: [exploration.page.index.url],
  };
  const { words } = await model.json(request, z.object({ words: z.string().max(80) }));
  if (!words.trim() || !excerpt.includes(words)) return undefined;
  exploration.doubts.push(text.byMeaning({ name: words, words: unseal(phrase) }));
  return words;
}

/** Reads a described value off the page, opening tabs and sections for it if need be. */
export async function readValue(exploration: Exploration, phrase: string): Promise<string> {
  const holder = (page: Page): { parts: Part[] } => ({
    parts: valueOn(page, phrase) === undefined ? [] : page.parts.slice(0, 1),
  });
  if (valueOn(exploration.page, phrase) === undefined) await findHidden(exploration, unseal(phrase), holder);
  const value = valueOn(exploration.page, phrase) ?? (await copiedByModel(exploration, phrase));
  if (value === undefined) throw new UserError(text.noValue({ words: unseal(phrase) }), 'not-found');
  return exploration.read(value);
}
