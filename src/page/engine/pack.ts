import type { Description, Row } from '../../core/pages/page-engine';

function sharedLength(earlier: string, text: string): number {
  if (earlier === text) return text.length;
  const most = Math.min(earlier.length, text.length);
  let length = 0;
  while (length < most && earlier.charCodeAt(length) === text.charCodeAt(length)) length++;
  return length;
}

/** What a row has no place of its own for. */
function restOf({ nameGuessed, type, dialog, form, state, locators }: Description): Row[13] {
  const { id, testId, fieldName, placeholder, autocomplete } = locators;
  let hasState = false;
  for (const key in state) hasState ||= state[key as keyof typeof state] !== undefined;
  if (!(hasState || nameGuessed || type || dialog || form || id || testId || fieldName || placeholder || autocomplete))
    return undefined;
  return { nameGuessed, type, dialog, form, state, locators: { id, testId, fieldName, placeholder, autocomplete } };
}

export function pack(listed: [ref: number, Description][]): Row[] {
  let [lastContext, lastHref, lastXpath] = ['', '', ''];
  return listed.map(([ref, description]) => {
    const { role, name, tag, visible, inViewport, context = '' } = description;
    const { href = '', xpath = '', classes } = description.locators;
    const sharedContext = sharedLength(lastContext, context);
    const sharedHref = sharedLength(lastHref, href);
    const sharedXpath = sharedLength(lastXpath, xpath);
    lastContext = context;
    lastHref = href;
    lastXpath = xpath;
    const row: Row = [
      ref,
      role,
      name,
      tag,
      visible ? 1 : 0,
      inViewport ? 1 : 0,
      sharedContext,
      context.slice(sharedContext),
      sharedHref,
      href.slice(sharedHref),
      sharedXpath,
      xpath.slice(sharedXpath),
      classes ?? 0,
    ];
    const rest = restOf(description);
    if (rest) row.push(rest);
    return row;
  });
}
