import { holds, lineage, type Page, type Part, roleOf, subtree } from './tree';

/** What a control shows of itself only while it is open, or pointed at. */
export interface Glimpse {
  options?: string[];
  tooltip?: string;
}

export const optionsAmong = (parts: Part[]): string[] => [
  ...new Set(
    parts.filter((part) => roleOf(part) === 'option' && part.text).map(({ text }) => text.replace(/\n.*/s, '')),
  ),
];

/** A scripted list may keep its options in a hidden box that it names, or in the native list that it replaces. */
function optionsKeptFor(list: Part, page: Page): string[] | undefined {
  const id = list.attributes['aria-controls'];
  const boxes = id ? page.parts.filter(({ attributes }) => attributes.id === id) : [];
  // Each web component has ids of its own.
  const box = lineage(list).flatMap((above) => boxes.find((each) => holds(above, each)) ?? [])[0];
  // A list that draws only what is in view keeps a few stand-ins for screen readers, named apart from their text.
  const areStandIns = box?.children.some(({ attributes, text }) => (attributes['aria-label'] ?? text) !== text);
  const options = box && !box.box && !areStandIns ? optionsAmong(subtree(box)) : [];
  if (options.length > 0) return options;
  for (let wrapper: Part | undefined = list; wrapper && wrapper.text === list.text; wrapper = wrapper.parent) {
    const native = wrapper.parent?.children.find(({ tag, box: size }) => tag === 'select' && (size?.width ?? 0) <= 2);
    if (native) return native.control?.state.options;
  }
  return undefined;
}

/** Gives scripted lists their options, as native ones have them, and bare icons the words of their tooltips. */
export function addGlimpses(page: Page, glimpses: ReadonlyMap<number, Glimpse>): void {
  for (const part of page.parts) {
    const { control } = part;
    if (!control) continue;
    const { tooltip, options: seen } = glimpses.get(part.key) ?? {};
    const options =
      seen ?? (control.role === 'combobox' && !control.state.options ? optionsKeptFor(part, page) : undefined);
    if (options?.length) part.control = { ...control, state: { ...control.state, options } };
    if (tooltip) part.attributes = { ...part.attributes, 'aria-label': tooltip };
  }
}
