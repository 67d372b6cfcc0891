import { type KeyStroke, parseKey } from '../../lib/keys';

/** A key that the code itself chooses to press. */
export function namedKey(name: 'ArrowDown' | 'ArrowUp' | 'Backspace' | 'Enter' | 'Escape'): KeyStroke {
  const stroke = parseKey(name);
  if (!stroke) throw new Error(`There is no key called ${name}.`);
  return stroke;
}
