import { isWebAddress } from '../../lib/address';
import type { FrontMatter } from '../../core/integrations/notes';
import { type Chat, outcomeText, type Run } from '../../core/runs/run';
import { SECRET_TOKEN, withoutCardNumbers } from '../../lib/secrets';
import { type Block, inert } from './markdown';
import { slugOf } from './paths';
import { text } from './text';

const NO_MODEL = 'none';
const NO_HOST = 'browser';

const twoDigits = (number: number): string => String(number).padStart(2, '0');

function dayOf(time: number): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

function message(key: string, speaker: string, time: number, body: string): Block {
  const date = new Date(time);
  const shown = withoutCardNumbers(body).replace(SECRET_TOKEN, '••••');
  return {
    key,
    markdown: `## ${speaker} · ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}\n\n${inert(shown)}`,
  };
}

/** A retry ends the run again, and adds its own answer. */
export function blocksOf(run: Run): Block[] {
  if (run.endedAt === undefined) throw new Error('A turn that has not ended cannot go into a note.');
  return [
    message(run.id, text.you(), run.createdAt, run.prompt),
    message(`${run.id} ${run.endedAt}`, 'Deckhand', run.endedAt, outcomeText(run) || text.stopped()),
  ];
}

/** The front matter as it should be after these turns. A note keeps the host and the day that it began with. */
export function frontMatterAfter(turns: Run[], pageUrls: string[], chat: Chat, earlier?: FrontMatter): FrontMatter {
  const addresses = [...pageUrls, ...turns.flatMap((run) => run.visited)].filter(isWebAddress);
  const urls = [...new Set([...(earlier?.urls ?? []), ...addresses])];
  const call = turns.flatMap((run) => run.modelCalls).at(-1);
  const url = earlier?.url ?? (urls[0] ? new URL(urls[0]).hostname : NO_HOST);
  const model = call?.model ?? earlier?.model ?? NO_MODEL;
  const provider = call?.provider ?? earlier?.provider ?? NO_MODEL;
  const tags = ['deckhand', url, provider, model].filter((tag) => tag !== NO_MODEL).map(slugOf);
  return {
    url,
    model,
    provider,
    date: earlier?.date ?? dayOf(chat.createdAt),
    intent: chat.intent.replace(SECRET_TOKEN, '••••'),
    urls,
    tags: [...new Set([...(earlier?.tags ?? []), ...tags])].filter(Boolean),
  };
}

/** The fields to write. A list gains only our new items, and a value that the user changed stays, unless `/i` is newer. */
export function changedFields(
  present: Record<string, unknown>,
  written: FrontMatter,
  next: FrontMatter,
): [string, unknown][] {
  const changes: [string, unknown][] = [];
  for (const field of ['urls', 'tags'] as const) {
    const theirs = [present[field] ?? []].flat();
    const added = next[field].filter((item) => !written[field].includes(item) && !theirs.includes(item));
    if (added.length > 0) changes.push([field, [...theirs, ...added]]);
  }
  for (const field of ['model', 'provider', 'intent'] as const) {
    const isOursToSet = field === 'intent' || present[field] === written[field];
    if (next[field] !== written[field] && next[field] !== present[field] && isOursToSet)
      changes.push([field, next[field]]);
  }
  return changes;
}
