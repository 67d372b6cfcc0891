import { CONTROL_ERRANDS, CONTROL_PAGES } from './controls';
import { EVERYDAY } from './everyday';
import { PRELUDE } from './markup';
import { WIDGETS } from './widgets';

const SITES = { ...EVERYDAY, ...WIDGETS };

export const errandPage = (name) => `<title>${name}</title>${PRELUDE}${CONTROL_PAGES[name] ?? SITES[name].html}`;

/**
 * The page, a request in everyday words, and what the page must then have logged (all model-labelled).
 * An empty log means that the request cannot be met there, and must not be shown as done.
 */
export const ERRANDS = [
  ...CONTROL_ERRANDS,
  ...Object.entries(SITES).flatMap(([name, { errands }]) => errands.map((errand) => [name, ...errand])),
];
