import { SITE_KINDS, type SiteKind } from '../../../core/pages/site-goal';
import { truncate } from '../../../lib/text';
import { holdsTerms } from '../../page/rows';
import { signpostsOf } from '../../page/signposts';
import type { Page } from '../../page/tree';
import { QUOTED } from '../../words/quotes';
import type { Request } from '../request';

const MOST_SECTIONS = 12;
const LONGEST_REQUEST = 400;
/** A section's name is a word or two. Anything longer is the page talking. */
const SECTION_NAME = /^\p{L}{3,}(?: \p{L}+)?$/u;
/** "Create a new booking". */
const WORDS_TO_THE_OBJECT = 4;
const NO_TASK = 'Chat';

const SYSTEM = `A user talks to an assistant that works in a web app. Say what the assistant must do, as one plain command. Start with Open, Search, Tell me, Create, Change, Delete or the user's own verb. Leave out reasons and stories. Keep every name and value exactly as written. If it is no work in the app, say ${NO_TASK}.`;
const asking = (sections: string, words: string): string => `Sections: ${sections}\nUser: ${words}`;
const [HOTEL, FLEET, LIBRARY, BOARDS] = [
  'Bookings, Guests, Rooms',
  'Vehicles, Drivers, Reports',
  'Loans, Members, Fines',
  'Cards, Boards, Notes',
];
const EXAMPLES = (
  [
    [
      HOTEL,
      'Sam Oduya just rang, coming on 4 May for 3 nights, can we get him in',
      'Create a booking with guest Sam Oduya, date 4 May, nights 3',
    ],
    [
      FLEET,
      'the blue van failed its test again so it is off the road, mark it',
      'Change the vehicle blue van: status off the road',
    ],
    [HOTEL, 'the plumber is here, I need the attic suite up', 'Open the room attic suite'],
    [LIBRARY, 'write me a limerick about rain', NO_TASK],
    [
      LIBRARY,
      'letters to Ola Berg come back, she lives at 4 Mill Lane these days',
      'Change the member Ola Berg: address 4 Mill Lane',
    ],
    [BOARDS, 'the leaking tap one was entered twice, bin it', 'Delete the card leaking tap'],
    [LIBRARY, 'only want to see fines nobody has paid', 'Search the fines for unpaid'],
    [FLEET, 'the garage wants to know who drives the red truck', 'Tell me the driver of the vehicle red truck'],
    [
      BOARDS,
      'let them know on the boiler card "parts ordered", no need to close it',
      'Comment "parts ordered" on the card boiler',
    ],
    [BOARDS, 'explain this to me like I am five', NO_TASK],
    [
      BOARDS,
      'quiet hours moved to 22:00, house rules still have 23:00',
      'Replace 23:00 with 22:00 in the note house rules',
    ],
    [FLEET, 'reports pls', 'Open the reports'],
    [LIBRARY, 'Kim is handling late loans from now on, all of them', 'Change all late loans: assignee Kim'],
  ] as const
).flatMap(([sections, words, command]) => [
  { role: 'user' as const, content: asking(sections, words) },
  { role: 'assistant' as const, content: command },
]);

/** The verbs that the prompt offers leave the reader less to choose from. */
const KINDS: [opening: RegExp, kinds: SiteKind[]][] = [
  [/^open\b/i, ['go']],
  [/^search\b/i, ['search']],
  [/^tell me\b/i, ['ask']],
  [/^create\b/i, ['create']],
  [/^delete\b/i, ['act']],
];

export interface Restated {
  command: string;
  kinds: readonly SiteKind[];
  /** The section of the site that the command speaks of. */
  section?: string;
}

/** The site's own words for its kinds of record: the lists first, then its other sections. */
function sectionsOf(page: Page): string[] {
  const worth = (name: string, isMain: boolean): number => Number(name.endsWith('s')) + Number(isMain) / 2;
  const names = [...signpostsOf(page).values()]
    .filter(({ name }) => SECTION_NAME.test(name))
    .sort((a, b) => worth(b.name, b.isMainSection) - worth(a.name, a.isMainSection))
    .map(({ name }) => name);
  return [...new Set(names)].slice(0, MOST_SECTIONS);
}

/**
 * A request that is told as a story, put as one plain command. A small model does this far better in prose than
 * within a schema. Undefined where it sees no work for the site.
 */
export async function restate({ words, context, page: look }: Request): Promise<Restated | undefined> {
  const page = context.settings.pageContext && words.length <= LONGEST_REQUEST ? await look() : undefined;
  const sections = page ? sectionsOf(page) : [];
  if (!page || sections.length === 0) return undefined;
  const messages = [{ role: 'user' as const, content: asking(sections.join(', '), words) }];
  const reply = await context.model.text({
    purpose: 'restate',
    prompt: { system: SYSTEM, examples: EXAMPLES, messages },
    maxTokens: 70,
    holds: ['page'],
    sources: [page.index.url],
  });
  const [line = ''] = reply.trim().split('\n');
  const command = truncate(line, LONGEST_REQUEST);
  const losesAQuotation = (words.match(QUOTED) ?? []).some((quotation) => !holdsTerms(command, quotation));
  if (!/^\p{L}+ /u.test(command) || command.startsWith(NO_TASK) || losesAQuotation) return undefined;
  const object = command.split(' ').slice(1, WORDS_TO_THE_OBJECT).join(' ');
  return {
    command,
    kinds: KINDS.find(([opening]) => opening.test(command))?.[1] ?? SITE_KINDS,
    section: sections.find((name) => holdsTerms(object, name)),
  };
}
