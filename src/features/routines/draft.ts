import type { ActionName } from '../../core/actions/action';
import { matchesPattern } from '../../lib/address';
import type { Target } from '../../core/pages/element';
import { type Draft, MAX_PARAMETERS, type Parameter, type RoutineStep } from '../../core/routines/routine';
import { holdsSecretToken, maskSecrets, soundsSecret } from '../../lib/secrets';
import type { Step } from '../../core/actions/step';
import { phraseOf, wordsOf } from '../../lib/words';
import { isInRow, kindOf } from './heal/kinds';
import { patternOf } from './page-pattern';
import { editsBetween, type Naming } from './record/text-edits';
import { isRecorded, isSecretField, mapTargets } from './targets';

const LONGEST_DEFAULT = 20_000;
const NAME_WORDS = 4;
const NAME_LENGTH = 36;
const NAME_FILLER = /^(?:the|a|an|your|my|enter|please|field|required|optional)$/;

function labelOf(target: Target = ''): string {
  if (typeof target === 'string') return target;
  const { name, locators } = target.recorded ?? {};
  const fromSelector = target.selector?.match(/[\p{L}][\p{L}\d_]*/gu)?.at(-1);
  return name || locators?.placeholder || locators?.fieldName || locators?.id || target.text || fromSelector || '';
}

/** Collects a routine's steps and parameters, from a run, a recording or a file. */
export class DraftBuilder implements Draft {
  readonly steps: RoutineStep[] = [];
  readonly parameters: Parameter[] = [];
  readonly notes: string[] = [];
  readonly addresses = new Map<string, string | undefined>();
  /** The address of the page that the next step acts on, where that is known. */
  pageUrl?: string;

  add(action: ActionName, input: RoutineStep['input'] = {}): RoutineStep {
    const step = { id: crypto.randomUUID(), action, input };
    this.steps.push(step);
    return step;
  }

  addOnPage(action: ActionName, input: RoutineStep['input'] = {}): RoutineStep {
    const linked = mapTargets(input, (target) => this.linkedToValues(target));
    const step = this.add(action, linked);
    this.addresses.set(step.id, this.pageUrl);
    return Object.assign(step, { page: this.pageUrl && patternOf(this.pageUrl, this.values()) });
  }

  /** Adds a step that was written as a command, keeping out any password that it types. */
  addStep({ action, input }: Step): void {
    if (action !== 'fillForm') return void this.add(action, input);
    const fields = input.fields as { target?: Target; value: string }[];
    fields.forEach(({ target, value }, index) => {
      const submit = Boolean(input.submit) && index === fields.length - 1;
      this.type(target, value, { fixed: true, secret: soundsSecret(labelOf(target)), submit });
    });
  }

  /** Goes to the tab that has this address, or opens one. */
  usePage(url: string): void {
    this.add('usePage', { url });
    this.pageUrl = url;
  }

  /** A secret becomes a pause, and any other value a parameter unless it is `fixed`. */
  type(target: Target | undefined, value: string, { secret = false, fixed = false, submit = false } = {}): RoutineStep {
    const isSecret = secret || (isRecorded(target) && isSecretField(target.recorded));
    if (isSecret || holdsSecretToken(maskSecrets(value))) {
      const pause = this.addOnPage('askToType', { target });
      return submit ? this.addOnPage('pressKey', { key: 'Enter', target }) : pause;
    }
    const fields = [{ target, value }];
    const step = this.addOnPage('fillForm', submit ? { fields, submit } : { fields });
    if (!fixed)
      for (const field of step.input.fields as typeof fields) field.value = this.parameter(labelOf(target), value);
    return step;
  }

  /** Adds the edits that turn one text into the other. False where it was written anew, or a secret was added. */
  edit(target: Target, before: string, after: string): boolean {
    const plain = editsBetween(before, after, (words) => words);
    if (!plain || plain.some(({ find, replace }) => holdsSecretToken(maskSecrets(`${find}\n${replace}`)))) return false;
    const name: Naming = (words, isOld) => this.parameter(`${isOld ? 'old ' : ''}${labelOf(target) || 'text'}`, words);
    for (const change of editsBetween(before, after, name) ?? []) this.addOnPage('editText', { target, ...change });
    return true;
  }

  select(target: Target | undefined, value: string, { fixed = false } = {}): RoutineStep {
    const step = this.addOnPage('selectOption', { target, value });
    if (!fixed) step.input.value = this.parameter(labelOf(target), value);
    return step;
  }

  /** The latest step led to this address, which a replay then waits for. */
  arrivedAt(url: string): void {
    const last = this.steps.at(-1);
    const pattern = patternOf(url, this.values());
    const hasMoved = pattern && !(this.pageUrl && matchesPattern(this.pageUrl, pattern));
    if (last && hasMoved) last.expect = { ...last.expect, url: pattern };
    this.pageUrl = url;
  }

  /** The placeholder of a parameter named after `label`, whose default is `value`. */
  parameter(label: string, value: string): string {
    if (!value || value.length > LONGEST_DEFAULT || this.parameters.length >= MAX_PARAMETERS) return value;
    const words = wordsOf(label).filter((word) => !NAME_FILLER.test(word));
    const stem = [
      ...words
        .slice(0, NAME_WORDS)
        .join('_')
        .replace(/[^\p{L}\p{M}\d_]/gu, ''),
    ].slice(0, NAME_LENGTH);
    const base = stem.join('') || 'value';
    for (let count = 1; ; count++) {
      const name = count === 1 ? base : `${base}_${count}`;
      const namesake = this.parameters.find((parameter) => parameter.name === name);
      if (!namesake) this.parameters.push({ name, default: value });
      if (!namesake || namesake.default === value) return `{{${name}}}`;
    }
  }

  private values(): string[] {
    return this.parameters.map((parameter) => parameter.default ?? '');
  }

  /** After a search for "Ada", the link "Ada" and the row that starts with "Ada" follow the search's parameter. */
  private linkedToValues(target: Target): Target {
    if (!isRecorded(target) || target.within || kindOf(target.recorded) !== 'press') return target;
    const telling = this.parameters.filter((parameter) => phraseOf(parameter.default).trim().length > 2);
    const { recorded } = target;
    const asName = telling.find((parameter) => phraseOf(parameter.default) === phraseOf(recorded.name));
    if (asName && recorded.role !== 'button') return { ...target, text: `{{${asName.name}}}` };
    const asRow = telling.find(
      (parameter) => isInRow(recorded) && phraseOf(recorded.context).startsWith(phraseOf(parameter.default)),
    );
    return asRow ? { ...target, within: `{{${asRow.name}}}` } : target;
  }
}
