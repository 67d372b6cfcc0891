import { currentLanguage } from './text';

const UNITS = ['byte', 'kilobyte', 'megabyte', 'gigabyte'];

/** "1.3 GB". */
export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), UNITS.length - 1);
  const unitDisplay = power === 0 ? 'long' : 'short';
  const options = { style: 'unit', unit: UNITS[power], unitDisplay, maximumFractionDigits: 1 } as const;
  return new Intl.NumberFormat(currentLanguage(), options).format(bytes / 1000 ** power);
}
