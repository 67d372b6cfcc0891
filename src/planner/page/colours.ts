import { wordsOf } from '../../lib/words';
import { authorsName, nameOf } from './names';
import type { Part } from './tree';

const GREY_SPREAD = 0.08;
/** Brown is a dark orange, and pink a light red. */
const LIGHTNESS = { brown: 0.45, pink: 0.6 };

/** The range of hues, in degrees, that each name covers. Neighbours overlap, as people's names for them do. */
const HUES: Record<string, [number, number]> = {
  red: [-18, 15],
  orange: [15, 45],
  brown: [0, 45],
  yellow: [45, 70],
  green: [70, 165],
  cyan: [165, 195],
  teal: [165, 195],
  blue: [195, 262],
  purple: [262, 310],
  magenta: [290, 330],
  pink: [300, 355],
};
const GREYS: Record<string, [number, number]> = {
  black: [0, 0.2],
  grey: [0.2, 0.9],
  gray: [0.2, 0.9],
  white: [0.9, 1],
};

export const COLOUR = [...Object.keys(HUES), ...Object.keys(GREYS)].join('|');

function isShadeOf(fill: string, colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = (fill.match(/[\d.]+/g) ?? []).map((channel) => Number(channel) / 255);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const lightness = (most + least) / 2;
  const isGrey = most - least < GREY_SPREAD;
  const [low, high] = (isGrey ? GREYS : HUES)[colour] ?? [NaN, NaN];
  if (isGrey) return lightness >= low && lightness <= high;
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const fitsLightness =
    colour === 'brown' ? lightness < LIGHTNESS.brown : colour !== 'pink' || lightness > LIGHTNESS.pink;
  return fitsLightness && [hue, hue + 360].some((degrees) => degrees >= low && degrees <= high);
}

/** Whether a part, such as a swatch, is named or painted in a colour. */
export function hasColour(part: Part, colour: string): boolean {
  if (wordsOf(`${nameOf(part)} ${authorsName(part)}`).includes(colour)) return true;
  return part.fill !== undefined && isShadeOf(part.fill, colour);
}
