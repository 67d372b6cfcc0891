import { z } from 'zod';
import { peersSchema } from './peers';

const short = z.string().max(2000);

/** What is known about an element, in a form that outlives its page. */
export const elementSignatureSchema = z.object({
  role: short,
  name: short,
  tag: short,
  /** The `type` of an input or button. */
  type: short.optional(),
  /** The text of its row or card, or its nearest heading: what tells twins apart. */
  context: short.optional(),
  locators: z.object({
    testId: short.optional(),
    id: short.optional(),
    /** The `name` attribute. */
    fieldName: short.optional(),
    placeholder: short.optional(),
    autocomplete: short.optional(),
    /** The label of a control that stands in for a field, and that has another name of its own. */
    caption: short.optional(),
    href: short.optional(),
    classes: z.array(short).optional(),
    xpath: short.optional(),
  }),
  peers: peersSchema.optional(),
});
export type ElementSignature = z.infer<typeof elementSignatureSchema>;

/** How a step names an element: by description ("the Email field"), or more exactly. */
export const targetSchema = z.union([
  z.string().trim().min(1).max(500),
  z
    .strictObject({
      text: z.string().min(1).max(500).optional(),
      role: z.string().max(40).optional(),
      /** Text of the row, card or section that holds it. */
      within: z.string().max(500).optional(),
      /** Position among the matches, from 1; -1 is the last. */
      nth: z.int().optional(),
      /** The element's number in the index, as its badge shows it. */
      ref: z.int().positive().optional(),
      /** The page that `ref` was read from. On any other page the step is refused. */
      pageId: z.string().max(40).optional(),
      selector: z.string().max(2000).optional(),
      /** The element that a routine used before. */
      recorded: elementSignatureSchema.optional(),
    })
    .refine(
      (target) => target.text ?? target.role ?? target.ref ?? target.selector ?? target.recorded,
      'Name an element.',
    ),
]);
export type Target = z.infer<typeof targetSchema>;

/** What a step means to do with its target, so that only elements able to take it are considered. */
export type Use = 'click' | 'type' | 'select' | 'check' | 'upload' | 'any';

export interface ElementState {
  disabled?: boolean;
  readonly?: boolean;
  required?: boolean;
  checked?: boolean | 'mixed';
  selected?: boolean;
  expanded?: boolean;
  focused?: boolean;
  editable?: boolean;
  scrollable?: boolean;
  /** Absent for a secret field, which says only whether it is `filled`. */
  value?: string;
  filled?: boolean;
  /** A password, card number or one-time code. */
  secret?: boolean;
  /** The labels of a native list. */
  options?: string[];
}

/** The form that a control belongs to, as far as the policy needs to know it. */
export interface FormFacts {
  action: string;
  method: string;
  /** Whether activating this control submits the form. */
  submits: boolean;
  /** The name of the button that Enter in a field would press. */
  submitName?: string;
  /** The kinds of field it holds: input types, `textarea` and autocomplete tokens such as `cc-number`. */
  fields: string[];
}

/** A field as it would be sent now. */
export interface SentField {
  name: string;
  /** The `name` attribute. */
  fieldName?: string;
  /** An input's type, or `select`, `textarea` or `editor`. */
  kind: string;
  /** Absent for a secret, and for a checkbox, which is `filled` when it is ticked. */
  value?: string;
  filled: boolean;
  secret?: boolean;
}

/** What lies around one control. It costs too much for an index, so it is gathered only for the one being judged. */
export interface Scene {
  /** As the page declares it; empty if it does not. */
  language: string;
  /** Its title and tooltip. */
  hints: string[];
  /** The words in its icon's markup. */
  icon: string;
  /** The page styles it as dangerous. */
  isDanger: boolean;
  /** A part of the page whose controls only change the view. */
  within?: 'fold' | 'sorter' | 'columnHeading' | 'filters' | 'search';
  /** The request that its markup declares in place of a plain visit, as `data-method` and `hx-delete` do. */
  request?: { method: string; address: string };
  /** A list that does not wait for a button. */
  actsOnChange: boolean;
  /** The names and icons of the buttons beside a field. */
  buttons: string[];
  /** The dialog, form or card that it sits in. */
  box: {
    isDialog: boolean;
    /** Its words, a line for each block, without those of its controls. */
    lines: string[];
    /** The names of its other buttons. */
    buttons: string[];
    /** No other button follows the control in it. */
    endsWithControl: boolean;
    fields: SentField[];
  };
}

export interface PageElement extends ElementSignature {
  /** Unique in its page, across frames, and never given to another control. A new page starts again from 1. */
  ref: number;
  pageId: string;
  frameId: number;
  /** The address of the element's own frame. */
  frameUrl: string;
  /** The page gives it no name, so `name` comes from the text beside it, a class or a file name. */
  nameGuessed?: boolean;
  state: ElementState;
  visible: boolean;
  inViewport: boolean;
  /** The name or opening text of the dialog that holds it. */
  dialog?: string;
  form?: FormFacts;
  scene?: Scene;
}

export interface PageIndex {
  tabId: number;
  /** Names the top document: it changes with each load, but not as a single-page app changes its address. */
  pageId: string;
  url: string;
  title: string;
  /** In document order. */
  elements: PageElement[];
}
