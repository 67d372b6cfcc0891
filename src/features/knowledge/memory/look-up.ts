import type { Memory } from '../../../core/knowledge/memory';
import { type AddressPiece, piecesOfAddress } from '../../../lib/postal-address';
import { type Fact, factsOf } from './facts';
import { statementsOf } from './statements';
import { isOwnQualifier, isPieceOfAddress, isPostal, keyOfSubject, type Subject } from './subjects';

export interface StoredFact extends Fact {
  /** The memories that it comes from. */
  sources: Memory[];
}

/** The newest first. A memory that holds several statements gives the facts of each. */
export const factsAmong = (memories: Memory[]): StoredFact[] =>
  memories
    .toSorted((a, b) => b.createdAt - a.createdAt)
    .flatMap((memory) =>
      statementsOf(memory.text)
        .flatMap(factsOf)
        .map((fact) => ({ ...fact, sources: [memory] })),
    );

function stated(subject: Subject, facts: StoredFact[]): StoredFact | undefined {
  return facts.find((fact) => keyOfSubject(fact.subject) === keyOfSubject(subject));
}

/** A city is part of an address and a surname of a name; either whole may also have been told in its parts. */
function derived(subject: Subject, facts: StoredFact[]): StoredFact | undefined {
  const { kind } = subject;
  const of = (other: string): StoredFact | undefined => stated({ ...subject, kind: other }, facts);
  const partOf = (
    whole: StoredFact | undefined,
    take: (value: string) => string | undefined,
  ): StoredFact | undefined => {
    const value = whole && take(whole.value);
    return value ? { ...whole, subject, value } : undefined;
  };
  const joined = (kinds: string[], joint: string): StoredFact => {
    const parts = kinds.flatMap((each) => of(each) ?? []);
    return {
      subject,
      value: parts.map(({ value }) => value).join(joint),
      sources: parts.flatMap((part) => part.sources),
    };
  };
  if (isPieceOfAddress(kind)) return partOf(of('address'), (value) => piecesOfAddress(value)[kind as AddressPiece]);
  if (kind === 'first name') return partOf(of('name'), (value) => value.replace(/ \S+$/, ''));
  if (kind === 'last name') return partOf(of('name'), (value) => / (\S+)$/.exec(value)?.[1]);
  if (kind === 'name' && of('first name') && of('last name')) return joined(['first name', 'last name'], ' ');
  if (kind === 'address' && of('street'))
    return joined(['street', 'unit', 'city', 'region', 'postcode', 'country'], ', ');
  return undefined;
}

/**
 * The facts that a subject may mean. "My email" may mean the work one or the personal one; "my work email" means that
 * alone, and nothing stands in for it.
 */
export function lookUp(subject: Subject, facts: StoredFact[]): StoredFact[] {
  const [told, worked] = [stated(subject, facts), derived(subject, facts)];
  const [ofTold, ofWorked] = [told?.sources[0], worked?.sources[0]];
  // After a move, "I live in Leeds" must not put its city into the new address.
  const isNewer = ofWorked && ofTold && isPostal(subject.kind) && ofWorked.createdAt > ofTold.createdAt;
  const exact = isNewer ? worked : (told ?? worked);
  if (exact || isPostal(subject.kind)) return exact ? [exact] : [];
  const narrower = facts.filter(
    ({ subject: { kind, qualifiers } }) =>
      kind === subject.kind &&
      subject.qualifiers.every((qualifier) => qualifiers.includes(qualifier)) &&
      qualifiers.every((qualifier) => subject.qualifiers.includes(qualifier) || isOwnQualifier(qualifier)),
  );
  return narrower.filter((fact) => stated(fact.subject, narrower) === fact);
}
