import { z } from 'zod';
import { isWebAddress } from '../../../lib/address';
import type { Draft } from '../../../core/routines/routine';
import { soundsSecret } from '../../../lib/secrets';
import { DraftBuilder } from '../draft';
import type { RecordedTarget } from '../targets';
import { addressField, checkStepCount, valueField } from './fields';
import { parseField, stepProblem, text } from './problems';
import { fromRecorderSelectors } from './selectors';

const selector = z.string().max(2000);
const selectors = z.array(z.union([selector, z.array(selector)])).min(1);
const anyStep = z.looseObject({
  type: z.string().min(1).max(100),
  target: z.string().optional(),
  timeout: z.number().positive().max(600_000).optional(),
  assertedEvents: z.array(z.looseObject({ url: z.string().max(4000).optional() })).optional(),
});
type RecorderStep = z.infer<typeof anyStep>;

const click = z.object({ button: z.enum(['primary', 'auxiliary', 'secondary', 'back', 'forward']).optional() });
const keyStep = z.object({ key: z.string().min(1).max(30) });
const scroll = z.object({ y: z.number().default(0) });
const wait = z.looseObject({
  operator: z.enum(['>=', '==', '<=']).default('>='),
  count: z.number().default(1),
  visible: z.boolean().default(true),
});

const BUTTONS = { auxiliary: 'middle', secondary: 'right' };
const MODIFIER = /^(Shift|Control|Alt|Meta)(?:Left|Right)?$/;
const START_PAGE = /^(about:blank|(chrome|edge):\/\/new-?tab)/;

class RecorderReader {
  readonly draft = new DraftBuilder();
  private readonly held = new Set<string>();
  private readonly scrolled = new Map<string, number>();
  private page = 'main';
  private mainUrl?: string;
  private number = 0;

  constructor(private readonly steps: RecorderStep[]) {}

  readAll(): void {
    for (const step of this.steps) {
      this.number++;
      this.followPage(step);
      const before = this.draft.steps.length;
      if (!this.read(step)) this.draft.notes.push(text.unsupported({ number: this.number, type: step.type }));
      if (step.timeout && step.selectors)
        for (const { input } of this.draft.steps.slice(before)) input.timeoutMs = step.timeout;
      const url = step.assertedEvents?.find((event) => event.url && isWebAddress(event.url))?.url;
      // A typed address may redirect elsewhere for another user, so only what a click or a key leads to is checked.
      if (url && step.type !== 'navigate' && this.draft.steps.length > before) this.draft.arrivedAt(url);
      if (this.page === 'main') this.mainUrl = url ?? this.mainUrl;
    }
  }

  /** `target` is `main`, or the address of another tab. */
  private followPage({ target = 'main' }: RecorderStep): void {
    if (target === this.page) return;
    const url = target === 'main' ? this.mainUrl : target;
    this.page = target;
    if (url && isWebAddress(url)) this.draft.usePage(url);
  }

  private parse<Value>(schema: z.ZodType<Value>, step: RecorderStep): Value {
    return parseField(schema, step, this.number);
  }

  private targetOf(step: RecorderStep): RecordedTarget {
    const target = fromRecorderSelectors(this.parse(z.object({ selectors }), step).selectors);
    if (!target) throw stepProblem(this.number, 'selectors', text.noSelector());
    return target;
  }

  /** Typing is recorded as a click on the field, then a change for each burst of keys: the last has the whole value. */
  private isChangedNext(step: RecorderStep): boolean {
    const isTyping = ({ type, key }: RecorderStep): boolean =>
      type === 'keyUp' || (type === 'keyDown' && /^(.|Shift.*|CapsLock|Backspace)$/u.test(String(key)));
    const next = this.steps.slice(this.number).find((later) => !isTyping(later));
    const placeOf = ({ selectors: all }: RecorderStep): string =>
      JSON.stringify([all].flat(2).filter((one) => !String(one).startsWith('text/')));
    return next?.type === 'change' && (step.selectors === undefined || placeOf(next) === placeOf(step));
  }

  private read(step: RecorderStep): boolean {
    const { draft } = this;
    // The Recorder does not note changes of address within a page, so a step cannot be tied to one.
    draft.pageUrl = undefined;
    switch (step.type) {
      case 'navigate':
        return this.navigate(step);
      case 'click':
      case 'doubleClick':
        return this.click(step);
      case 'change':
        return this.change(step);
      case 'hover':
        return Boolean(draft.add('hoverElement', { target: this.targetOf(step) }));
      case 'keyDown':
      case 'keyUp':
        return this.key(step);
      case 'scroll':
        return this.scroll(step);
      case 'waitForElement':
        return this.wait(step);
      case 'close':
        return Boolean(draft.add('closeTab', { tabs: { which: 'current' } }));
      default:
        return false;
    }
  }

  private navigate(step: RecorderStep): boolean {
    if (typeof step.url === 'string' && START_PAGE.test(step.url)) return false;
    const { url } = this.parse(z.object({ url: addressField }), step);
    this.draft.add(this.draft.steps.length === 0 ? 'openTab' : 'navigateTo', { url });
    if (this.page === 'main') this.mainUrl = url;
    return true;
  }

  private click(step: RecorderStep): boolean {
    const target = this.targetOf(step);
    const { button = 'primary' } = this.parse(click, step);
    if (button === 'back' || button === 'forward') this.draft.add(button === 'back' ? 'goBack' : 'goForward');
    else if (button !== 'primary') this.draft.add('clickElement', { target, button: BUTTONS[button] });
    else if (step.type === 'doubleClick') this.draft.add('clickElement', { target, count: 2 });
    else if (!this.isChangedNext(step)) this.draft.add('clickElement', { target });
    return true;
  }

  private change(step: RecorderStep): boolean {
    const { value } = this.parse(z.object({ value: valueField }), step);
    // The Recorder's `text/` selector holds what was typed so far, which is no name, and may be a password.
    const lasting = this.parse(z.object({ selectors }), step).selectors.filter(
      (one) => !String([one].flat().at(-1)).startsWith('text/'),
    );
    const target = this.targetOf(lasting.length > 0 ? { ...step, selectors: lasting } : step);
    if (this.isChangedNext(step)) return true;
    const added = this.draft.type(target, value, { secret: soundsSecret(JSON.stringify(lasting)) });
    if (added.action === 'askToType') this.draft.notes.push(text.password({ number: this.number }));
    return true;
  }

  private key(step: RecorderStep): boolean {
    const { key } = this.parse(keyStep, step);
    const modifier = MODIFIER.exec(key)?.[1];
    if (modifier) this.held[step.type === 'keyDown' ? 'add' : 'delete'](modifier);
    if (modifier || step.type === 'keyUp') return true;
    const isTyping = /^(.|Backspace|CapsLock)$/u.test(key) && [...this.held].every((held) => held === 'Shift');
    const isPartOfAValue = this.isChangedNext(step) || this.draft.steps.at(-1)?.action === 'askToType';
    if (!isTyping || !isPartOfAValue)
      this.draft.add('pressKey', { key: [...this.held, key === ' ' ? 'Space' : key].join('+') });
    return true;
  }

  /** The Recorder notes where a scroll ended, and Deckhand scrolls by a distance. */
  private scroll(step: RecorderStep): boolean {
    const { y } = this.parse(scroll, step);
    const target = step.selectors === undefined ? undefined : this.targetOf(step);
    const place = JSON.stringify([this.mainUrl, target]);
    const distance = Math.round(y - (this.scrolled.get(place) ?? 0));
    this.scrolled.set(place, y);
    if (distance === 0) return false;
    this.draft.add('scroll', {
      direction: distance > 0 ? 'down' : 'up',
      pixels: Math.abs(distance),
      ...(target && { target }),
    });
    return true;
  }

  /** Waiting for an element to be there is supported; counting elements, or reading their properties, is not. */
  private wait(step: RecorderStep): boolean {
    const { operator, count, visible, properties, attributes } = this.parse(wait, step);
    const target = this.targetOf(step);
    if (operator === '<=' || count !== 1 || !visible || properties || attributes) return false;
    this.draft.add('waitFor', { target });
    return true;
  }
}

/** Reads the steps of a Chrome DevTools Recorder export. */
export function readRecorderSteps(steps: unknown[]): Draft {
  const reader = new RecorderReader(steps.map((step, index) => parseField(anyStep, step, index + 1)));
  checkStepCount(steps.filter((step) => (step as RecorderStep).type !== 'keyUp').length);
  reader.readAll();
  return reader.draft;
}
