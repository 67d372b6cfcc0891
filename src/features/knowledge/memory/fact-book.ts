import type { RunContext } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { type FactEntry, type Facts, type FieldNames, NOT_REMEMBERED } from '../../../core/knowledge/memory';
import { holdsWords } from '../../../lib/words';
import { fieldsFor, isUsersOwn, shareAddress, subjectOfField, takes } from './fields';
import { factsAmong, lookUp, type StoredFact } from './look-up';
import type { MemoryBook } from './memory-book';
import { mentionsIn } from './mentions';
import { isKnownKind, isPostal, isWayToReach, keyOfSubject, type Subject, subjectOfPhrase } from './subjects';
import { text } from './text';

const withoutMy = (name: string): string => name.replace(/^my /i, '');

/** The user's memories as facts, for filling in forms. */
export class FactBook implements Facts {
  /** The answers to "which one?", which a run gets once. */
  private readonly chosen = new WeakMap<object, Set<string>>();

  constructor(private readonly book: Pick<MemoryBook, 'find' | 'use'>) {}

  async namedIn(words: string): Promise<string[]> {
    const stored = (await this.all()).map(({ subject }) => keyOfSubject(subject));
    return [...new Set(mentionsIn(words, stored).flatMap(({ name, standsForValue }) => (standsForValue ? name : [])))];
  }

  isEverything(name: string): boolean {
    return subjectOfPhrase(name).kind === 'details';
  }

  suits(name: string, field: FieldNames): boolean {
    const asked = subjectOfField(field);
    return this.isEverything(name) ? asked.kind !== '' && isUsersOwn(asked) : takes(asked, subjectOfPhrase(name));
  }

  isForAFact(field: FieldNames): boolean {
    return isKnownKind(subjectOfField(field));
  }

  async holds(value: string): Promise<boolean> {
    return (await this.all()).some((fact) => holdsWords(fact.value, value) || holdsWords(value, fact.value));
  }

  async valueOf(name: string, context: RunContext): Promise<string> {
    const fact = await this.one(subjectOfPhrase(name), withoutMy(name), context);
    if (!fact) throw new UserError(text.notStored({ name: withoutMy(name) }), NOT_REMEMBERED);
    return fact.value;
  }

  async entriesFor(names: string[], fields: FieldNames[], context: RunContext): Promise<FactEntry[]> {
    const open: (Subject | undefined)[] = fields.map(subjectOfField);
    const entries: FactEntry[] = [];
    for (const name of names.toSorted((a, b) => Number(this.isEverything(a)) - Number(this.isEverything(b)))) {
      const subject = subjectOfPhrase(name);
      const values = await (this.isEverything(name)
        ? this.everything(subject, open, fields, context)
        : this.inParts(name, subject, open, context));
      for (const [at, value] of values) {
        open[at] = undefined;
        if (value || !fields[at]?.isEmpty) entries.push({ name, at, value });
      }
    }
    return entries;
  }

  private async all(): Promise<StoredFact[]> {
    return factsAmong(await this.book.find());
  }

  /** The one fact that a subject means, which the turn then shows as used. Where it may mean several, the user says which. */
  private async one(subject: Subject, name: string, context: RunContext): Promise<StoredFact | undefined> {
    const found = lookUp(subject, await this.all());
    const chosen = this.chosen.get(context.run) ?? new Set();
    let fact = found.length > 1 ? found.find(({ value }) => chosen.has(value)) : found[0];
    if (!fact && found.length > 1) {
      const choice = await context.ask({
        kind: 'choice',
        text: text.which({ name }),
        choices: [
          ...found.map(({ value }, i) => ({ id: String(i), label: value })),
          { id: 'cancel', label: text.none() },
        ],
      });
      fact = found[Number(choice)];
      if (!fact) throw new UserError(text.noneChosen(), 'denied');
      this.chosen.set(context.run, chosen.add(fact.value));
    }
    await this.book.use(fact?.sources ?? [], context);
    return fact;
  }

  private async inParts(
    name: string,
    subject: Subject,
    fields: (Subject | undefined)[],
    context: RunContext,
  ): Promise<Map<number, string>> {
    const places = fieldsFor(subject, fields);
    const kinds = places.map(({ kind }) => kind);
    if (places.length === 0) return new Map();
    const whole = await this.valueOf(name, context);
    const shares = subject.kind === 'address' ? shareAddress(whole, kinds) : [];
    const values = new Map<number, string>();
    for (const [i, { at, kind }] of places.entries()) {
      // A piece that the whole lacks may have been told by itself.
      const isWhole = kind === subject.kind;
      const value =
        shares[i] || (isWhole ? (shares[i] ?? whole) : (await this.one({ ...subject, kind }, name, context))?.value);
      values.set(at, value ?? '');
    }
    return values;
  }

  /** Each field gets the fact that it names, and the first of several alike is the user's own. */
  private async everything(
    { qualifiers }: Subject,
    fields: (Subject | undefined)[],
    names: FieldNames[],
    context: RunContext,
  ): Promise<Map<number, string>> {
    const asked = fields.map((field): Subject | undefined => {
      if (!field || !isWayToReach(field.kind)) return field;
      const own = field.qualifiers.length > 0 ? field.qualifiers : qualifiers;
      return { ...field, qualifiers: own.filter((qualifier) => qualifier !== 'home' || !isPostal(field.kind)) };
    });
    const keys = asked.map((subject) => subject && keyOfSubject(subject));
    const values = new Map<number, string>();
    for (const [at, subject] of asked.entries()) {
      const field = names[at];
      if (!subject?.kind || keys.indexOf(keys[at]) !== at || !field?.isEmpty) continue;
      const isFirstLine = subject.kind === 'address' || subject.kind === 'street';
      const address = isFirstLine ? await this.one({ ...subject, kind: 'address' }, '', context) : undefined;
      const kinds = asked.flatMap((other) =>
        other && isPostal(other.kind) && other.qualifiers.join() === subject.qualifiers.join() ? other.kind : [],
      );
      const value = address
        ? shareAddress(address.value, kinds)[kinds.indexOf(subject.kind)]
        : (await this.one(subject, field.label, context))?.value;
      if (value) values.set(at, value);
    }
    return values;
  }
}
