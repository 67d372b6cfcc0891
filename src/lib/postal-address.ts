export type AddressPiece = 'street' | 'unit' | 'city' | 'region' | 'postcode' | 'country';

/** What forms call each piece, as patterns over folded words. The first that fits a label names it. */
export const PIECE_LABELS: [AddressPiece, string][] = [
  [
    'postcode',
    'zip(?: ?code)?|post(?:al)? ?code|postal|plz|postleitzahl|codigo postal|code postal|kod pocztowy|индекс',
  ],
  ['country', 'country(?: region| name)?|land|pais|pays|kraj|страна'],
  ['city', 'city|town|(?:address )?level ?2|ort|stadt|ciudad|ville|miasto|miejscowosc|город'],
  ['region', 'state|province|county|region|(?:address )?level ?1|bundesland|provincia|wojewodztwo|область'],
  ['unit', '(?:address )?line ?2|address ?2|apartment|apt|suite|flat|unit'],
  ['street', 'street(?: address)?|(?:address )?line ?1|address ?1|strasse(?: hausnummer)?|calle|rue|ulica|улица'],
];

/** British, Canadian, Dutch, Polish, and plain digits. */
export const POSTCODE =
  /\b(?:[A-Za-z]{1,2}\d[A-Za-z\d]? ?\d[A-Za-z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{4} ?[A-Z]{2}|\d{2}-\d{3}|\d{4,6}(?:-\d{3,4})?)\b/;
export const KIND_OF_STREET =
  'street|st|road|rd|avenue|ave|lane|ln|drive|way|boulevard|blvd|place|court|square|terrace|close|crescent|parkway';
const UNIT = /^(?:apt|apartment|suite|ste|flat|unit|floor|room)\b|^#|\bfloor$/i;
const REGION_CODE = /(?:^| )(?!UK|USA?)([A-Z]{2,3})$/;
/** "9 Elm Lane York" and "9 Elm Lane in York" lack the comma; "9 Elm Lane North" needs none. */
const AFTER_THE_STREET = new RegExp(
  String.raw`(?<=^\d+\w? [^,]+ (?:${KIND_OF_STREET})\.?) (?:in )?(?!(?:[nsew]{1,2}|north|south|east|west|${KIND_OF_STREET})\b)`,
  'i',
);

export function piecesOfAddress(address: string): Partial<Record<AddressPiece, string>> {
  const lines = address.replace(AFTER_THE_STREET, ', ').split(/\s*[,\n]\s*/);
  const unit = lines.find((line) => UNIT.test(line));
  const [first, ...later] = lines.filter((line) => line !== unit);
  // The name of a building or a firm comes before the line with the house number.
  const hasBuilding = !/\d/.test(first ?? '') && /^\d{1,4}\w? \p{L}/u.test(later[0] ?? '') && later.length > 1;
  const [street, rest] = hasBuilding ? [`${first}, ${later[0]}`, later.slice(1)] : [first, later];
  const postcode = POSTCODE.exec(rest.join(', '))?.[0];
  const places = rest.map((line) => line.replace(postcode ?? '', '').trim());
  const code = places.map((line) => REGION_CODE.exec(line)?.[1]).find(Boolean);
  const named = places.map((line) => line.replace(REGION_CODE, '')).filter(Boolean);
  // A name with the postcode after it, past the city, is a region; a country comes last of all.
  const endsInCountry = named.length > 1 && !(postcode && rest.at(-1)?.includes(postcode));
  const country = endsInCountry ? named.pop() : undefined;
  return { street, unit, city: named[0], region: code ?? named[1], postcode, country };
}
