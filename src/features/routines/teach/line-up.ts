import { matchesPattern } from '../../../lib/address';
import type { ElementSignature, Target } from '../../../core/pages/element';
import { rowDigest } from '../../../core/pages/peers';
import type { Draft, Parameter, RoutineStep } from '../../../core/routines/routine';
import { holdsSecretToken } from '../../../lib/secrets';
import type { SiteGoal } from '../../../core/pages/site-goal';
import { de } from '../../../planner/lexicons/de';
import { lexiconFor } from '../../../planner/lexicons/language';
import { Phrase } from '../../../planner/words/phrase';
import { phraseOf } from '../../../lib/words';
import { DraftBuilder } from '../draft';
import { patternOf } from '../page-pattern';
import { defaultsOf, fillIn } from '../parameters';
import { isRecorded, mapTargets } from '../targets';
import { type RecordMove, recordMoveIn } from './record-move';
import { nounOf } from './skill';
import { findSpan, isCommon, literalsIn, opensSentence, outside, type Span, stemsOf, tokensOf } from './spans';
import { elementOf, isPress, isSearch, isTravel, listBehind, type Move, setsField, withoutDetours } from './way';

export interface Demonstration {
  request: string;
  /** As a model read it, where one did. */
  goal?: SiteGoal;
  draft: Draft;
  /** What Deckhand had done before the user took over, and the page that it left them on. */
  earlier?: Draft & { pageUrl?: string };
}

export interface LinedUp extends Draft {
  /** The request, with a placeholder for each of its values. */
  wording: string;
  /** The request's values that no step has. */
  unused: string[];
  /** The parameters that the request gave no value for. */
  unasked: Parameter[];
}

const placeholderOf = (name: string): string => `{{${name}}}`;
const uses = (step: RoutineStep, name: string): boolean => JSON.stringify(step.input).includes(placeholderOf(name));

function movesOf({ steps, addresses }: Draft): Move[] {
  return steps.map((step) => ({ ...structuredClone(step), address: addresses?.get(step.id) }));
}

/** With no tag, an element is found by its name and locators, whatever heading it stands under. */
export function anywhere({ context, peers, ...element }: ElementSignature): ElementSignature {
  const doubles = (rows: string[]): string[] => rows.filter((row) => row === rowDigest(context)).map(() => rowDigest());
  return { ...element, tag: '', peers: peers && { ...peers, rows: doubles(peers.rows) } };
}

/** Sets what was done against what was asked. */
class Aligner {
  private moves: Move[];
  private readonly names = new DraftBuilder();
  /** Where the request has each parameter's value. */
  private readonly spans = new Map<string, Span>();
  private record?: RecordMove & { placeholder: string };

  constructor(private readonly shown: Demonstration) {
    this.moves = movesOf(shown.draft);
    this.names.parameters.push(...structuredClone(shown.draft.parameters));
  }

  lineUp(): LinedUp {
    this.findValues();
    if (!this.findRecord()) this.startAtForm();
    this.moves = withoutDetours(this.moves);
    this.dropLookingAround();
    this.findPickedValues();
    this.fixChoices();
    const parameters = this.names.parameters.filter(({ name }) => this.moves.some((move) => uses(move, name)));
    const asked = [...this.spans].filter(([name]) => parameters.some((parameter) => parameter.name === name));
    return {
      steps: this.moves.map(({ address, ...step }) => this.forAnyValue(step)),
      parameters,
      notes: this.shown.draft.notes,
      wording: asked
        .sort(([, a], [, b]) => b.start - a.start)
        .reduce(
          (words, [name, { start, end }]) => words.slice(0, start) + placeholderOf(name) + words.slice(end),
          this.shown.request,
        ),
      unused: this.unusedBeside(asked.map(([, span]) => span)),
      unasked: parameters.filter(({ name }) => !this.spans.has(name)),
    };
  }

  private get taken(): Span[] {
    return [...this.spans.values()];
  }

  /** The longest go first, so that "Ellis" is not found inside "Ellis & Sons". */
  private findValues(setsIt: (move: Move) => boolean = setsField): void {
    const byLength = this.names.parameters.toSorted((a, b) => (b.default?.length ?? 0) - (a.default?.length ?? 0));
    for (const { name, default: value = '' } of byLength) {
      if (this.spans.has(name) || !this.moves.some((move) => setsIt(move) && uses(move, name))) continue;
      const span = findSpan(this.shown.request, value, this.taken);
      if (span) this.spans.set(name, span);
    }
  }

  private get firstValue(): number {
    return this.moves.findIndex((move) => setsField(move) && [...this.spans.keys()].some((name) => uses(move, name)));
  }

  /** The clicks that found the record give way to one step that finds any record of its list. */
  private findRecord(): boolean {
    const { request, goal } = this.shown;
    const before = this.firstValue < 0 ? this.moves : this.moves.slice(0, this.firstValue);
    const isShown = recordMoveIn(before, request, this.taken, goal) !== undefined;
    const lead = isShown ? [] : this.leadUp();
    const way = lead.length > 0 ? [...lead, ...this.moves.slice(1)] : this.moves;
    const record = recordMoveIn(isShown ? before : lead, request, this.taken, goal);
    const list = record && listBehind(way, record.position, record.title);
    if (!record || !list) return false;

    const name = this.addParameter(
      this.names.parameters.some((each) => each.name === 'name') ? 'record' : 'name',
      record.span,
    );
    const read = { kind: 'go', take: record.take, noun: nounOf(request, list), name, about: record.control };
    this.record = { ...record, placeholder: name };
    this.moves = [
      this.names.add('usePage', { url: list, inPlace: true }),
      this.names.add('explore', { goal: name, read }),
      ...(record.take === 'open'
        ? []
        : way.slice(0, record.position).filter((move) => this.isBeside(move, way[record.position]?.address))),
      ...way.slice(record.position + 1),
    ];
    return true;
  }

  /** Deckhand's own moves up to the page from which the user went on, where it got there without filling anything in. */
  private leadUp(): Move[] {
    const { earlier } = this.shown;
    const moves = earlier ? movesOf(earlier) : [];
    const start = this.moves[0]?.input.url;
    const arrival = [...moves.map(({ address }) => address), earlier?.pageUrl].indexOf(String(start));
    const lead = moves.slice(0, Math.max(0, arrival));
    return lead.some(setsField) ? [] : lead;
  }

  /** A bulk action may be chosen before its row is ticked. */
  private isBeside(move: Move, rowAddress?: string): boolean {
    return move.action === 'selectOption' && move.address === rowAddress;
  }

  /** With no record, the way begins at the last page before the first deed that an address or a link led to. */
  private startAtForm(): void {
    const { moves } = this;
    const firstField = moves.findIndex(setsField);
    if (firstField < 0) this.findValues(isSearch);
    const deed = firstField < 0 ? moves.findIndex((move) => !isTravel(move)) : firstField;
    const start = moves.findLastIndex(({ address }, at) => {
      const previous = moves[at - 1];
      return previous && at <= deed && address && address !== previous.address && isTravel(previous);
    });
    const form = moves[start];
    if (!form) return;
    const isHere = start === 1 && /\b(?:this|here)\b/i.test(this.shown.request);
    const opening = isHere ? [] : [this.names.add('usePage', { url: form.address, inPlace: true })];
    this.moves = [...opening, ...moves.slice(start)];
  }

  /** Once all is sent, people look whether it worked. */
  private dropLookingAround(): void {
    const asked = stemsOf(this.shown.request);
    const isAsked = (move: Move): boolean => stemsOf(elementOf(move)?.name ?? '').some((stem) => asked[0] === stem);
    const lastField = this.moves.findLastIndex(setsField);
    const sent = this.moves.findIndex((move, at) => at >= lastField && move.action !== 'explore' && isPress(move));
    const searched = this.moves.findIndex((move, at) => sent >= 0 && at > sent && isSearch(move));
    if (searched > 0) this.moves.splice(searched);
    const lastNeeded = this.moves.findLastIndex((move) => !isTravel(move) || isAsked(move));
    if (sent >= 0) this.moves.splice(Math.max(sent, lastNeeded) + 1);
  }

  private addParameter(label: string, span: Span): string {
    const placeholder = this.names.parameter(label, span.text);
    this.spans.set(placeholder.slice(2, -2), span);
    return placeholder;
  }

  /** A value may have been clicked, as a label or a person in a picker is. */
  private findPickedValues(): void {
    const { request } = this.shown;
    for (const move of this.moves) {
      const element = move.action === 'clickElement' ? elementOf(move) : undefined;
      const span = element && findSpan(request, element.name, this.taken);
      if (!span || element.role === 'button' || opensSentence(request, span) || tokensOf(span.text).some(isCommon))
        continue;
      if (element.role === 'option' || span.isQuoted || /^\p{Lu}/u.test(span.text))
        move.input.target = { recorded: element, text: this.addParameter('choice', span) };
    }
  }

  /** An option that says what the request says, such as a bulk action, is part of the way and no value. */
  private fixChoices(): void {
    const { request } = this.shown;
    for (const { name, default: value = '' } of this.names.parameters) {
      const move = this.moves.find(
        ({ action, input }) => action === 'selectOption' && input.value === placeholderOf(name),
      );
      if (!move || this.spans.has(name)) continue;
      const part = outside(literalsIn(request), this.taken).find(({ text }) => findSpan(value, text));
      if (part) this.spans.set(name, part);
      else if (stemsOf(value).some((stem) => stemsOf(request).includes(stem))) move.input.value = value;
    }
  }

  /** What was recorded under one record's heading, or at its address, must be found under the next one's. */
  private forAnyValue(step: RoutineStep): RoutineStep {
    const { record } = this;
    const values = [
      ...this.taken.map(({ text }) => text),
      ...(record ? [record.title, record.title.replace(/^.*\//s, '')] : []),
    ];
    const holdsValue = (words?: string): boolean => values.some((value) => phraseOf(words).includes(phraseOf(value)));
    const general = (pattern?: string): string | undefined => pattern && (patternOf(pattern, values) ?? pattern);
    const isOwn = (words = ''): boolean => [...this.spans.keys()].some((name) => words.includes(placeholderOf(name)));
    const defaults = defaultsOf(this.names.parameters);
    const retarget = (target: Target): Target => {
      if (!isRecorded(target)) return target;
      const { href, ...locators } = target.recorded.locators;
      const recorded: ElementSignature = record ? { ...target.recorded, locators } : target.recorded;
      const named = record && !target.text && findSpan(recorded.name, record.title);
      const text = named
        ? recorded.name.slice(0, named.start) + record.placeholder + recorded.name.slice(named.end)
        : target.text;
      const needsPlace = record?.take !== 'open' || Boolean(recorded.peers?.rows.length);
      return {
        recorded: needsPlace && !holdsValue(recorded.context) ? recorded : anywhere(recorded),
        text: isOwn(text) ? text : fillIn(text, defaults),
        within: isOwn(target.within) ? target.within : fillIn(target.within, defaults),
      };
    };
    const [page, url] = [general(step.page), general(step.expect?.url)];
    const hasMoved = url && !(page && matchesPattern(url, page));
    return {
      ...step,
      input: mapTargets(step.input, retarget),
      page,
      expect: step.expect && { ...step.expect, url: hasMoved ? url : undefined },
    };
  }

  private unusedBeside(used: Span[]): string[] {
    const { request, goal } = this.shown;
    const way = JSON.stringify(
      this.moves.map((move) => [move.address, move.input.url, move.input.value, elementOf(move)?.name]),
    );
    // German gives every noun a capital.
    const namesStandOut = lexiconFor(Phrase.of(request)) !== de;
    const isWritten = (span: Span): boolean =>
      /\d|@| /.test(span.text) || span.isQuoted || (namesStandOut && !opensSentence(request, span));
    const read = goal?.name && goal.kind !== 'create' && !this.record ? findSpan(request, goal.name) : undefined;
    const literals = literalsIn(request).filter(isWritten);
    return outside([...literals, ...outside(read ? [read] : [], literals)], used)
      .map(({ text }) => text)
      .filter((text) => !holdsSecretToken(text) && !phraseOf(way).includes(phraseOf(text)));
  }
}

/** A value that was typed over has left its successor a number, as in `phone_2`. */
function withPlainNames(lined: LinedUp): LinedUp {
  for (const parameter of lined.parameters) {
    const plain = parameter.name.replace(/_\d$/, '');
    if (lined.parameters.some(({ name }) => name === plain)) continue;
    const renamed = (words: string): string => words.replaceAll(placeholderOf(parameter.name), placeholderOf(plain));
    lined.steps = JSON.parse(renamed(JSON.stringify(lined.steps))) as RoutineStep[];
    lined.wording = renamed(lined.wording);
    parameter.name = plain;
  }
  return lined;
}

/** Makes the record's name and each of the request's values a parameter, and drops what was not needed. */
export function lineUp(shown: Demonstration): LinedUp {
  return withPlainNames(new Aligner(shown).lineUp());
}
