export type Modifier = 'Alt' | 'Control' | 'Meta' | 'Shift';

export interface KeyStroke {
  key: string;
  code: string;
  keyCode: number;
  /** What the key types, if anything. */
  text?: string;
  modifiers: Modifier[];
}

const MODIFIERS = new Map<string, Modifier>([
  ...['alt', 'option'].map((name) => [name, 'Alt'] as const),
  ...['ctrl', 'control'].map((name) => [name, 'Control'] as const),
  ...['meta', 'cmd', 'command', 'win'].map((name) => [name, 'Meta'] as const),
  ['shift', 'Shift'],
]);

/** Each key's name, its legacy code, and what else people call it. */
const NAMED: [key: string, keyCode: number, ...aliases: string[]][] = [
  ['Backspace', 8],
  ['Tab', 9],
  ['Enter', 13, 'return'],
  ['Escape', 27, 'esc'],
  ['PageUp', 33, 'pgup'],
  ['PageDown', 34, 'pgdn'],
  ['End', 35],
  ['Home', 36],
  ['ArrowLeft', 37, 'left', 'leftarrow'],
  ['ArrowUp', 38, 'up', 'uparrow'],
  ['ArrowRight', 39, 'right', 'rightarrow'],
  ['ArrowDown', 40, 'down', 'downarrow'],
  ['Insert', 45],
  ['Delete', 46, 'del'],
  ...Array.from({ length: 12 }, (_, i): [string, number] => [`F${i + 1}`, 112 + i]),
];

/** The keys of a US keyboard that are not letters: what each types without and with Shift. */
const SYMBOLS: [characters: string, code: string, keyCode: number][] = [
  [' ', 'Space', 32],
  ...[...')!@#$%^&*('].map((shifted, digit): [string, string, number] => [
    digit + shifted,
    `Digit${digit}`,
    48 + digit,
  ]),
  [';:', 'Semicolon', 186],
  ['=+', 'Equal', 187],
  [',<', 'Comma', 188],
  ['-_', 'Minus', 189],
  ['.>', 'Period', 190],
  ['/?', 'Slash', 191],
  ['`~', 'Backquote', 192],
  ['[{', 'BracketLeft', 219],
  ['\\|', 'Backslash', 220],
  [']}', 'BracketRight', 221],
  [`'"`, 'Quote', 222],
];

/** The stroke that types one character. */
export function strokeFor(character: string): KeyStroke {
  const typed = { key: character, text: character };
  if (/^[a-z]$/i.test(character)) {
    const upper = character.toUpperCase();
    return {
      ...typed,
      code: `Key${upper}`,
      keyCode: upper.charCodeAt(0),
      modifiers: upper === character ? ['Shift'] : [],
    };
  }
  const [characters = '', code = '', keyCode = 0] = SYMBOLS.find(([both]) => both.includes(character)) ?? [];
  return { ...typed, code, keyCode, modifiers: characters[1] === character ? ['Shift'] : [] };
}

function withShift(character: string): string {
  return SYMBOLS.find(([both]) => both[0] === character)?.[0][1] ?? character.toUpperCase();
}

function plainStroke(name: string): KeyStroke | undefined {
  if (name.length === 1) return strokeFor(name);
  const folded = name.toLowerCase().replace(/[\s_-]/g, '');
  if (folded === 'space' || folded === 'spacebar') return strokeFor(' ');
  const named = NAMED.find(([key, , ...aliases]) => key.toLowerCase() === folded || aliases.includes(folded));
  if (!named) return undefined;
  const [key, keyCode] = named;
  return { key, code: key, keyCode, text: key === 'Enter' ? '\r' : undefined, modifiers: [] };
}

/** Reads "Enter", "page down" or "Ctrl+Shift+K". */
export function parseKey(words: string): KeyStroke | undefined {
  const held = new Set<Modifier>();
  let name = words.trim() || words;
  for (;;) {
    const [, first = '', rest = ''] = /^([a-z]+)(?:\s*[+-]\s*|\s+)(.+)$/i.exec(name) ?? [];
    const modifier = MODIFIERS.get(first.toLowerCase());
    if (!modifier) break;
    held.add(modifier);
    name = rest;
  }
  // In "Ctrl+A" the capital is only how the key is labelled.
  if (held.size > 0 && name.length === 1) name = held.has('Shift') ? withShift(name) : name.toLowerCase();
  const stroke = plainStroke(name);
  if (!stroke) return undefined;
  const modifiers = [...new Set([...held, ...stroke.modifiers])];
  return { ...stroke, modifiers, text: modifiers.every((modifier) => modifier === 'Shift') ? stroke.text : undefined };
}

/** The one spelling of a stroke: `Control+Enter`. */
export function keyName({ key, modifiers }: KeyStroke): string {
  const isTyped = key.length === 1 && key !== ' ' && modifiers.every((modifier) => modifier === 'Shift');
  return isTyped ? key : [...modifiers, key === ' ' ? 'Space' : key].join('+');
}
