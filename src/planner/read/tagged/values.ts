import type { Mark } from '../../../core/models/tagged-request';
import type { Value } from '../../../core/pages/site-goal';
import { dateOf } from '../../widgets/dates';

/** A part of a request, with its words. */
export interface Part extends Mark {
  words: string;
}

/** These say what a value is to the request, and are no field's name. */
const NO_FIELD = 'destination';
const HOLD_SEVERAL = ['label', 'group', 'assignee', 'category', 'role'];

/** The field that the user named for each value: the nearest that no other value parts from it. */
function fieldsNamed(parts: Part[]): Map<Part, Part> {
  const line = parts.filter(({ role }) => role === 'field' || role === 'value');
  const pairs = line.flatMap((left, i) => {
    const right = line[i + 1];
    if (!right || right.role === left.role) return [];
    const [field, value] = left.role === 'field' ? [left, right] : [right, left];
    // In "a, colour b" the comma parts them; "3 nights" has only a space between.
    const gap = right.start - left.end;
    return { field, value, distance: field === left ? Math.min(gap, 1.5) : gap };
  });
  const named = new Map<Part, Part>();
  for (const { field, value } of pairs.sort((a, b) => a.distance - b.distance))
    if (!named.has(value) && ![...named.values()].includes(field)) named.set(value, field);
  return named;
}

/** In "6 to 9 April", the first day has the month of the last. */
function withMonthShared(part: Part, next?: Part): string {
  const [, month] = /^\d\d?(?:st|nd|rd|th)? (\p{L}{3}.*)/u.exec(next?.label === 'end' ? next.words : '') ?? [];
  return month && /^\d\d?(?:st|nd|rd|th)?$/.test(part.words) && dateOf(`${part.words} ${month}`)
    ? `${part.words} ${month}`
    : part.words;
}

export function valuesAmong(parts: Part[]): Value[] {
  const named = fieldsNamed(parts);
  const values: (Value & { label?: string })[] = [];
  const goesOnFrom = (before: Part | undefined, part: Part): boolean =>
    before?.role === 'value' &&
    !(named.has(before) && named.has(part)) &&
    (HOLD_SEVERAL.includes(part.label) || part.start <= before.end + 1);
  for (const [i, part] of parts.entries()) {
    const { role, label } = part;
    const [before, words] = [parts[i - 1], withMonthShared(part, parts[i + 1])];
    const last = values.at(-1);
    if (role === 'on' || role === 'off')
      values.push({ field: words, value: role === 'on' ? 'yes' : 'no', implied: true });
    else if (role === 'clear') values.push({ field: words, value: '' });
    else if (role !== 'value') continue;
    else if (last?.label === label && goesOnFrom(before, part)) {
      last.value += part.start === before?.end ? words : `${HOLD_SEVERAL.includes(label) ? ',' : ''} ${words}`;
      last.field = named.get(part)?.words ?? last.field;
    } else values.push({ field: named.get(part)?.words ?? (label === NO_FIELD ? '' : label), value: words, label });
  }
  return values.map(({ label, ...value }) => value);
}
