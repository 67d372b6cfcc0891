import type { FieldNames } from '../../../core/knowledge/memory';
import { type AddressPiece, piecesOfAddress } from '../../../lib/postal-address';
import { isKnownKind, isOwnQualifier, isPostal, qualifiersIn, type Subject, subjectOfLabel } from './subjects';

/** Stems of the words by which a form says what it wants the user's own details for. */
const PURPOSE = /^(?:ship|deliveri|bill|mail|postal|confirm|repeat|full|legal|daytim|prefer|custom|user)$/;
const KIND_OF_TYPE: Record<string, string> = { email: 'email', tel: 'phone' };

/** What a field asks for: by its label, or where that says nothing known, by what its author called it. */
export function subjectOfField({ label, section, hints, type }: FieldNames): Subject {
  const labelled = subjectOfLabel(label);
  const hinted = [...hints, KIND_OF_TYPE[type] ?? ''].map(subjectOfLabel).find(isKnownKind);
  const subject = isKnownKind(labelled) || !hinted ? labelled : { ...hinted, qualifiers: labelled.qualifiers };
  const places = qualifiersIn(`${label} ${section}`).filter((qualifier) => qualifier !== 'mobile');
  const qualifiers = [...subject.qualifiers.filter((qualifier) => !PURPOSE.test(qualifier)), ...places.slice(0, 1)];
  return { kind: subject.kind, qualifiers: [...new Set(qualifiers)].sort() };
}

/** "Product name" and "Manager's email" ask for nothing of the user's. */
export const isUsersOwn = ({ qualifiers }: Subject): boolean => qualifiers.every(isOwnQualifier);

const familyOf = (kind: string): string => (isPostal(kind) ? 'address' : kind.replace(/^(?:first|last) /, ''));

/** Whether a field is of the kind to take a fact, or a part of it. */
export const takes = (field: Subject, { kind }: Subject): boolean =>
  field.kind !== '' && (field.kind === kind || familyOf(field.kind) === kind);

/** The positions of the fields for a fact: one of each kind, and before all others those that name it, as "Work phone" does. */
export function fieldsFor(subject: Subject, fields: (Subject | undefined)[]): { at: number; kind: string }[] {
  const wanted = isPostal(subject.kind) && subject.qualifiers.length === 0 ? ['home'] : subject.qualifiers;
  const worth = ({ qualifiers }: Subject): number =>
    qualifiers.length === 0 ? 1 : 2 * Number(qualifiers.every((qualifier) => wanted.includes(qualifier)));
  const fitting = fields.flatMap((field, at) =>
    field && takes(field, subject) && (isUsersOwn(field) || worth(field) > 0) ? [{ field, at }] : [],
  );
  const best = Math.max(...fitting.map(({ field }) => worth(field)));
  // A field that names another of the kind takes this one only where the form has no better.
  const chosen = fitting
    .filter(({ field }) => best === 0 || worth(field) > 0)
    .sort((a, b) => worth(b.field) - worth(a.field))
    .map(({ field, at }) => ({ at, kind: field.kind }));
  return chosen.filter((place) => place === chosen.find(({ kind }) => kind === place.kind));
}

/** What each of a form's fields gets of a whole address. An empty text says that the address has no such piece. */
export function shareAddress(address: string, kinds: string[]): string[] {
  const pieces = piecesOfAddress(address);
  const isInPieces = kinds.includes('city') || kinds.includes('postcode');
  const firstLine = kinds.includes('street') ? 'street' : 'address';
  return kinds.map((kind) => {
    if (kind === 'address' && firstLine !== kind) return '';
    if (kind !== firstLine) return pieces[kind as AddressPiece] ?? '';
    if (!isInPieces && kinds.length === 1) return kind === 'address' ? address : (pieces.street ?? '');
    const unplaced = (['unit', 'city'] as const).filter(
      (piece) => !kinds.includes(piece) && (piece === 'unit' || kind === 'address'),
    );
    return [pieces.street, ...unplaced.map((piece) => pieces[piece])].filter(Boolean).join(', ');
  });
}
