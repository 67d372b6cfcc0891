import { z } from 'zod';

export const policySettings = {
  /** Deckhand neither reads nor acts on these sites. */
  blockedSites: z.array(z.string().max(300)).max(5000).default([]),
  /** "Always allow": a kind of consequence on a site. */
  siteApprovals: z
    .array(z.object({ site: z.string().max(300), consequence: z.string().max(400) }))
    .max(5000)
    .default([]),
};
