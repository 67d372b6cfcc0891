import { maskQuotes } from './quotes';

const UP = /\b(?:rais|increas|extend|bump|lift|up\b)/i;
const DOWN = /\b(?:lower|reduc|decreas|shorten|discount|cut|drop|down\b)/i;
const FIGURE = /\d+(?:\.\d+)?/;
const CENTS = 2;

/** Whether the request puts an amount on top of a figure (1) or takes it off (-1), and whether that is a share of it. */
function shiftIn(request: string, amount: string): { sign: number; isShare: boolean } | undefined {
  const sum = String.raw`(?<![\d.])\p{Sc}?${amount.replace('.', '\\.')}(?!\.?\d)( ?%| per ?cent)?`;
  const ways: [pattern: string, sign: number][] = [
    [String.raw`\bby ${sum}`, Number(UP.test(request)) - Number(DOWN.test(request))],
    [String.raw`\badd (?:another )?${sum} (?:to|onto)\b`, 1],
    [String.raw`\b(?:take|knock|subtract|deduct) ${sum} (?:off|from)\b`, -1],
  ];
  for (const [pattern, sign] of ways) {
    const found = new RegExp(pattern, 'iu').exec(request);
    if (found && sign) return { sign, isShare: found[1] !== undefined };
  }
  return undefined;
}

/** What a figure becomes where the request moves it by `value`. Undefined where the value is to take its place. */
export function shifted(figure: string, value: string, request: string): string | undefined {
  const [amount] = FIGURE.exec(value) ?? [];
  const shift = amount && /^-?\d+(?:\.\d+)?$/.test(figure) && shiftIn(maskQuotes(request), amount);
  if (!shift) return undefined;
  const step = shift.isShare ? (Number(figure) * Number(amount)) / 100 : Number(amount);
  const result = Number(figure) + shift.sign * step;
  const places = Math.max(...[figure, amount].map((each) => each.split('.')[1]?.length ?? 0));
  return result.toFixed(Number.isInteger(result) || !shift.isShare ? places : CENTS);
}
