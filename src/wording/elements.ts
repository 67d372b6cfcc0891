import type { ElementSignature, Target } from '../core/pages/element';
import { catalogue, truncate } from '../lib/text';

const text = catalogue('elementWords', {
  unnamed: 'the unnamed {role}',
  numbered: 'element {number}',
  within: '{name} in "{within}"',
  ofRow: 'the {role} of "{within}"',
  position: '{name} (number {position})',
  last: '{name} (the last)',
  focused: 'the field that has the focus',
});

const NAME_SHOWN = 60;
const quoted = (words: string): string => `"${truncate(words, NAME_SHOWN)}"`;

/** An element as a sentence names it. */
export function elementName({ name, role }: Pick<ElementSignature, 'name' | 'role'>): string {
  return name ? quoted(name) : text.unnamed({ role });
}

/** A target as a step's label names it, before it is known which element that is. */
export function targetName(target: Target | undefined): string {
  if (target === undefined) return text.focused();
  if (typeof target === 'string') return quoted(target);
  const { recorded, ref, selector, role, within, nth } = target;
  // Unlike a button that every row has, it bears the name of the one record that it was recorded on.
  if (recorded?.tag && within && !recorded.peers?.rows.length) return text.ofRow({ role: recorded.role, within });
  if (recorded && (recorded.name || !selector)) return elementName(recorded);
  if (ref && !target.text) return text.numbered({ number: ref });
  const description = target.text ?? selector ?? role;
  if (description === undefined) throw new Error('The target names no element.');
  const words = quoted(description);
  const name = within && within !== target.text ? text.within({ name: words, within }) : words;
  return nth === undefined ? name : nth === -1 ? text.last({ name }) : text.position({ name, position: nth });
}
