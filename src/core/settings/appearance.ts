import { z } from 'zod';

const LIGHT_THEMES = ['light', 'paper', 'sand', 'mint', 'sky', 'rose', 'contrast-light'] as const;
const DARK_THEMES = ['dark', 'midnight', 'forest', 'plum', 'ember', 'slate', 'contrast-dark'] as const;
export const THEMES = [...LIGHT_THEMES, ...DARK_THEMES] as const;
export type Theme = (typeof THEMES)[number];

export const TEXT_SIZES = ['small', 'medium', 'large'] as const;

export const appearanceSettings = {
  theme: z.enum(['system', ...THEMES]).default('system'),
  textSize: z.enum(TEXT_SIZES).default('medium'),
  /** The first-run page was dismissed. */
  welcomed: z.boolean().default(false),
};
