import type { RunContext } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { knowledgeCard, type KnowledgeCards } from '../../../core/knowledge/knowledge';
import {
  leastRecentlyUsed,
  MAX_MEMORY_LENGTH,
  type Memories,
  type Memory,
  type MemoryChange,
  type MemoryStore,
} from '../../../core/knowledge/memory';
import type { SettingsStore } from '../../../core/settings';
import { isLatin } from '../retrieval/terms';
import { closenessTo } from '../retrieval/rank';
import { text } from '../text';
import { supersedes } from './facts';
import { isAboutManner, memoriesNamed, relevantMemories } from './relevance';
import { holdsSecret, statementsOf } from './statements';

const REQUEST_LENGTH_COMPARED = 500;
const MOST_WISHES = 3;

function checked(words: string): string {
  const line = words.replace(/\s+/g, ' ').trim();
  if (!line) throw new UserError(text.memoryEmpty(), 'empty');
  if (line.length > MAX_MEMORY_LENGTH) {
    throw new UserError(text.memoryTooLong({ limit: MAX_MEMORY_LENGTH, length: line.length }), 'too-long');
  }
  if (holdsSecret(line)) throw new UserError(text.memorySecret(), 'secret');
  return line;
}

const asSentence = (line: string): string =>
  line.replace(/^(?:my|i)\b/, (word) => word.charAt(0).toUpperCase() + word.slice(1));

/** A list, the most recently used first, with one more statement. An older memory keeps what else it says. */
function withStatement(memories: Memory[], line: string, origin: Memory['origin'], limit: number): Memory[] {
  const standing = (memory: Memory): string[] => statementsOf(memory.text).filter((old) => !supersedes(line, old));
  const outdated = memories.filter((memory) => standing(memory).length < statementsOf(memory.text).length);
  const others = memories.flatMap((memory) => {
    if (!outdated.includes(memory)) return [memory];
    const rest = standing(memory).map(asSentence).join('. ');
    return rest ? [{ ...memory, text: rest }] : [];
  });
  const grows = others.length === memories.length;
  if (grows && others.filter(({ pinned }) => pinned).length >= limit)
    throw new UserError(text.memoryFull({ limit }), 'full');
  // A restored backup may have left the list over its limit; one new memory still costs only one old one.
  const [evicted] = grows ? leastRecentlyUsed(others, limit - 1) : [];
  // Two memories made in one millisecond still have an order.
  const now = Math.max(Date.now(), (memories[0]?.usedAt ?? 0) + 1);
  const pinned = outdated.some((memory) => memory.pinned);
  const added = { id: crypto.randomUUID(), text: line, pinned, origin, createdAt: now, usedAt: now };
  return [added, ...others.filter((memory) => memory !== evicted)];
}

/** The user's memories: a list of limited length, from which the one that was used longest ago goes first. */
export class MemoryBook implements Memories {
  constructor(
    private readonly store: MemoryStore,
    private readonly settings: Pick<SettingsStore, 'read'>,
  ) {}

  async recall(words: string, context: RunContext): Promise<string[]> {
    const memories = await this.store.all();
    if (memories.length === 0) return [];
    const texts = [words.slice(0, REQUEST_LENGTH_COMPARED), ...memories.map((memory) => memory.text)];
    const vectors = isLatin(words) ? await context.services.encoder.embed(texts, context.signal) : undefined;
    return this.use(relevantMemories(words, memories, vectors && closenessTo(vectors)), context);
  }

  /** The user's wishes about how to be answered. */
  async recallManner(context: RunContext): Promise<string[]> {
    return this.use((await this.store.all()).filter(isAboutManner).slice(0, MOST_WISHES), context);
  }

  async find(phrase?: string): Promise<Memory[]> {
    const memories = await this.store.all();
    return phrase === undefined ? memories : memoriesNamed(phrase, memories);
  }

  async add(words: string, origin: Memory['origin']): Promise<MemoryChange> {
    const lines = statementsOf(checked(words)).map(asSentence);
    const { memoryLimit } = await this.settings.read();
    return this.store.change((memories) => {
      const after = lines.reduce((list, line) => withStatement(list, line, origin, memoryLimit), memories);
      const fresh = after.filter(({ id }) => memories.every((memory) => memory.id !== id)).reverse();
      const shortened = after.filter((memory) => !fresh.includes(memory) && !memories.includes(memory));
      return { added: [...fresh, ...shortened], removed: memories.filter((memory) => !after.includes(memory)) };
    });
  }

  async edit(id: string, words: string): Promise<MemoryChange> {
    const line = asSentence(checked(words));
    return this.store.change((memories) => {
      const earlier = memories.find((memory) => memory.id === id);
      if (!earlier) throw new UserError(text.memoryGone(), 'not-found');
      return { added: [{ ...earlier, text: line, usedAt: Date.now() }], removed: [earlier] };
    });
  }

  remove(memories: Memory[]): Promise<MemoryChange> {
    return this.store.change(() => ({ added: [], removed: memories }));
  }

  async revert({ added, removed }: MemoryChange): Promise<void> {
    await this.store.change(() => ({ added: removed, removed: added }));
  }

  /** Refreshes memories and shows them on the turn, once each however often a run asks. */
  async use(memories: Memory[], context: RunContext): Promise<string[]> {
    const shown = context.run.replies.flatMap(({ card }) =>
      card?.kind === 'memories-used' ? (card.data as KnowledgeCards['memories-used']) : [],
    );
    const fresh = memories.filter(({ id }) => !shown.some((memory) => memory.id === id));
    if (fresh.length > 0) {
      await this.store.touch(fresh.map(({ id }) => id));
      context.say(
        '',
        knowledgeCard(
          'memories-used',
          fresh.map(({ id, text: words }) => ({ id, text: words })),
        ),
      );
    }
    return memories.map((memory) => memory.text);
  }
}
