import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { isWebAddress } from '../../../lib/address';
import { catalogue } from '../../../lib/text';

/** Only names that never choose what a page shows; `ref` and `source` sometimes do. */
const TRACKING = /^(?:utm_\w+|fbclid|gclid|dclid|gbraid|wbraid|msclkid|yclid|igshid|mc_cid|mc_eid)(?:=|$)/i;

const text = catalogue('cleanLink', {
  label: 'Clean this link',
  removed: { one: 'Left out {count} tracking parameter.', other: 'Left out {count} tracking parameters.' },
  clean: 'This link has no tracking parameter that Deckhand knows.',
  noLink: 'This tab shows no web page. Go to the page whose link you want.',
});

const inputSchema = z.object({});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    cleanLink: typeof inputSchema;
  }
}

export default defineAction({
  name: 'cleanLink',
  description: "Show this tab's address without its tracking parameters, ready to copy. The tab stays as it is.",
  input: inputSchema,
  effect: 'read',
  commands: ['clean this link', 'show this link without tracking'],
  patterns: [
    { pattern: 'clean(?: up)? this (?:link|url)', toInput: () => ({}) },
    { pattern: '(?:show|give)(?: me)? this (?:link|url) without (?:the )?tracking', toInput: () => ({}) },
  ],
  label: () => text.label(),
  async ground(_, context) {
    const { url } = await context.tab();
    if (!isWebAddress(url)) throw new UserError(text.noLink(), 'no-page');
    return url;
  },
  async run(_, context, url) {
    const link = new URL(url);
    // Split by hand, since URLSearchParams would write the other parameters in an encoding of its own.
    const parameters = link.search.slice(1).split('&');
    const kept = parameters.filter((parameter) => !TRACKING.test(parameter));
    link.search = kept.join('&');
    context.noteRead(url, link.href);
    context.say(['```', link.href, '```'].join('\n'));
    const count = parameters.length - kept.length;
    return { summary: count > 0 ? text.removed({ count }) : text.clean() };
  },
});
