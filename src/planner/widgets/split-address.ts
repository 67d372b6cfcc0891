import { type AddressPiece as Piece, PIECE_LABELS, piecesOfAddress } from '../../lib/postal-address';
import { wordsOf } from '../../lib/words';
import { authorsName, nameOf } from '../page/names';
import type { Part } from '../page/tree';
import { type Fact, STREET } from '../words/facts';

/** The first that fits a field names it, so "Address line 2" is a unit and "Email address" nothing. */
const FIELDS: [Piece | undefined, RegExp][] = [
  [undefined, /\b(e ?mail|web|ip|phone|tel)\b/],
  ...PIECE_LABELS.map(([piece, words]): [Piece, RegExp] => [piece, new RegExp(`(?:^| )(?:${words})(?: |$)`)]),
  ['street', /\baddress/],
];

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
