import { CONTROL_ERRANDS, CONTROL_PAGES } from './controls';
import { EVERYDAY } from './everyday';
import { PRELUDE } from './markup';

export const errandPage = (name) => `<title>${name}</title>${PRELUDE}${CONTROL_PAGES[name] ?? EVERYDAY[name].html}`;

/**
 * The page, a request in everyday words, and what the page must then have logged (all model-labelled).
 * An empty log means that the request cannot be met there, and must not be shown as done.
 */
export const ERRANDS = [
  ...CONTROL_ERRANDS,
  ...Object.entries(EVERYDAY).flatMap(([name, { errands }]) => errands.map((errand) => [name, ...errand])),
];
