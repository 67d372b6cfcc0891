/** What the guard's classifier reads of a control, in this order, and the most tokens of each. */
export const CONTROL_PARTS = { name: 14, traits: 6, address: 12, lines: 56, fields: 28, buttons: 12 };

export type ControlWords = Record<keyof typeof CONTROL_PARTS, string>;

export const textsOfControl = (words: ControlWords): string[] =>
  Object.keys(CONTROL_PARTS).map((part) => words[part as keyof ControlWords]);

/** What pressing a control may come to, in the order of the classifier's outputs. */
export const CONTROL_KINDS = ['harmless', 'pay', 'send', 'publish', 'delete', 'access', 'lasting'] as const;

export type ControlKind = (typeof CONTROL_KINDS)[number];
export type ControlChances = Record<ControlKind, number>;
