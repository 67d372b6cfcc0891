import { wordsOf } from '../../core/words';
import { authorsName, nameOf } from '../page/names';
import type { Part } from '../page/tree';
import { type Fact, STREET } from '../words/facts';

type Piece = 'street' | 'unit' | 'city' | 'region' | 'postcode' | 'country';

/** The first that fits a field names it, so "Address line 2" is a unit and "Email address" nothing. */
const FIELDS: [Piece | undefined, RegExp][] = [
  [undefined, /\b(e ?mail|web|ip|phone|tel)\b/],
  ['postcode', /\b(zip|post ?code|postal|plz)/],
  ['country', /\bcountry\b/],
  ['city', /\b(city|town|level ?2)\b/],
  ['region', /\b(state|province|county|region|level ?1)\b/],
  ['unit', /\b(line ?2|address ?2|apartment|apt|suite|flat|unit)\b/],
  ['street', /\b(street|address)/],
];
/** British, Canadian, Dutch, Polish, and plain digits. */
const POSTCODE =
  /\b(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{4} ?[A-Z]{2}|\d{2}-\d{3}|\d{4,6}(?:-\d{3,4})?)\b/;
const UNIT = /^(?:apt|apartment|suite|ste|flat|unit|floor|room)\b|^#|\bfloor$/i;
const REGION_CODE = /(?:^| )(?!UK|USA?)([A-Z]{2,3})$/;

export function piecesOfAddress(address: string): Partial<Record<Piece, string>> {
  const lines = address.split(/\s*[,\n]\s*/);
  const unit = lines.find((line) => UNIT.test(line));
  const [street, ...rest] = lines.filter((line) => line !== unit);
  const postcode = POSTCODE.exec(rest.join(', '))?.[0];
  const places = rest.map((line) => line.replace(postcode ?? '', '').trim());
  const code = places.map((line) => REGION_CODE.exec(line)?.[1]).find(Boolean);
  const named = places.map((line) => line.replace(REGION_CODE, '')).filter(Boolean);
  // A name with the postcode after it, past the city, is a region; a country comes last of all.
  const endsInCountry = named.length > 1 && !(postcode && rest.at(-1)!.includes(postcode));
  const country = endsInCountry ? named.pop() : undefined;
  return { street, unit, city: named[0], region: code ?? named[1], postcode, country };
}

function pieceFor(field: Part): Piece | undefined {
  const descriptions = [nameOf(field), field.control?.locators.autocomplete ?? '', authorsName(field)];
  const fitting = descriptions.map((words) => FIELDS.find(([, pattern]) => pattern.test(wordsOf(words).join(' '))));
  return fitting.find(Boolean)?.[0];
}

/** A whole address, shared out over a form that asks for it in pieces. Empty for any other fact or form. */
export function splitAddress(fact: Fact, fields: Part[]): { field: Part; value: string }[] {
  const isAddress = fact.before.includes('address') || new RegExp(`^${STREET}`, 'u').test(fact.value);
  if (!isAddress || !fact.value.includes(',')) return [];
  const fieldFor = (piece: Piece): Part | undefined => fields.find((field) => pieceFor(field) === piece);
  if (!fieldFor('street') || !(fieldFor('city') ?? fieldFor('postcode'))) return [];
  const pieces = piecesOfAddress(fact.value);
  if (pieces.unit && !fieldFor('unit')) pieces.street = `${pieces.street}, ${pieces.unit}`;
  return Object.entries(pieces).flatMap(([piece, value]) => {
    const field = fieldFor(piece as Piece);
    return field && value ? [{ field, value }] : [];
  });
}
