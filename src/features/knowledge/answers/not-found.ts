import type { Finding } from '../../../core/knowledge/knowledge';

export const NOTHING: Finding = { kind: 'none', citations: [] };
export const NOT_FOUND = 'NOT_FOUND';

const SOURCE = String.raw`(?:the|these|this) (?:\w+ )?(?:passages?|sentences?|text|page|article|information)(?: provided| given)?`;
const DECLINES = new RegExp(
  String.raw`^[^.]*?(?:${SOURCE} (?:do|does)(?: not|n['’]t) (?:\w+ )?(?:mention|say|state|specify|provide|contain|hold|give|address|include|indicate)` +
    String.raw`|not (?:\w+ )?(?:mentioned|stated|specified|provided|given|found) in ${SOURCE})[^.,;]*\.?$`,
  'i',
);

/** Also true of a reply that has only begun to say so, which is then not shown as it streams. */
export function saysNotFound(reply: string): boolean {
  const letters = reply.toUpperCase().replace(/[^\p{L}\d]/gu, '');
  return (letters !== 'NO' && 'NOTFOUND'.startsWith(letters)) || letters.startsWith('NOTFOUND');
}

/** A whole reply that says so, as it was told to or in one sentence of its own. */
export const declines = (reply: string): boolean => saysNotFound(reply) || DECLINES.test(reply.trim());
