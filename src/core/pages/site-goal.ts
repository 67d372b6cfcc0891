import { z } from 'zod';

const words = z.string().max(4000).default('');

export const SITE_KINDS = ['go', 'search', 'ask', 'create', 'change', 'edit', 'act'] as const;

/** What a request asks of a site, read once. Its texts are spans of the user's words, apart from `noun` and `field`. */
export const siteGoalSchema = z.object({
  kind: z.enum(SITE_KINDS),
  /** What `act` does to the record. */
  verb: words,
  /** The kind of record. It may be the reader's guess, so it only says where to look. */
  noun: words,
  /** The record's name or description; for `search`, the query. Empty for the record that the page shows. */
  name: words,
  /** The user pointed at the record, as with "this issue". */
  isHere: z.boolean().default(false),
  /** The project, folder or other record that holds it. */
  place: words,
  /** Every record that fits `name` is meant. */
  many: z.boolean().default(false),
  /** Of those, the ones to leave alone. */
  except: words,
  values: z
    .array(
      z.object({
        field: words,
        value: words,
        /** The user did not write it, as "off" for "unsubscribe". It may pick among a control's states, but is never typed. */
        implied: z.boolean().optional(),
        /** `value` is the name of one of the user's facts, such as "my work address". */
        remembered: z.boolean().optional(),
      }),
    )
    .max(30)
    .default([]),
  /** For `ask`, what is wanted of the record; for `edit`, the part of its text. */
  about: words,
  /** For `edit`: the words that go and those that come. One of them may be empty. */
  old: words,
  new: words,
  /** For a routine's `go`: the record is about to be changed. It is opened, or its row's control `about` is used. */
  take: z.enum(['open', 'press', 'tick', 'untick']).optional(),
  /** Words of the request that went into no goal. The page says which of them matter. */
  unread: z.array(words).max(20).default([]),
  /** The goal as a plain command, where it is a second or an unsure reading. The user is shown it before a write. */
  restated: words.unwrap().optional(),
  /** The user said not to save or send. */
  unsent: z.boolean().default(false),
});

export type SiteGoal = z.output<typeof siteGoalSchema>;
export type SiteKind = SiteGoal['kind'];
export type Value = SiteGoal['values'][number];

export const siteGoal = (given: z.input<typeof siteGoalSchema>): SiteGoal => siteGoalSchema.parse(given);

export const onlyReads = ({ kind }: Pick<SiteGoal, 'kind'>): boolean =>
  kind === 'go' || kind === 'search' || kind === 'ask';
