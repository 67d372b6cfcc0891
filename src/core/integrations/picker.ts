import { z } from 'zod';
import { annotatedElementSchema } from './annotation';
import type { Sender } from '../endpoints/endpoint';
import type { Tab } from '../tabs/tabs';

const bounds = annotatedElementSchema.shape.bounds;

/** What the injected picker reads from an element. The worker takes the secrets out. */
export const pickSchema = z.object({
  element: annotatedElementSchema.omit({ html: true, componentPath: true, framework: true }),
  attributes: z.array(z.tuple([z.string().max(200), z.string().max(2000)])).max(40),
  /** Child positions from the document down, -1 entering a shadow root: how the page's own world finds it. */
  path: z.array(z.int()).max(1000),
  /** Its place as fractions of the tab's viewport. Absent in a frame that cannot tell. */
  area: bounds.optional(),
});
export type PickedElement = z.infer<typeof pickSchema>;

export const PICK_CHOICES = ['send', 'add', 'ask'] as const;
export type PickChoice = (typeof PICK_CHOICES)[number];

export interface PickerSetup {
  /** Given only to a picker that the user started, and needed for each of its messages. */
  ticket: string;
  maxLength: number;
  labels: Record<'hint' | 'title' | 'placeholder' | 'cancel' | PickChoice, string>;
}

export interface PickerScript {
  start(setup: PickerSetup): void;
  /** Ends the pointing; a box that is open stays. */
  stop(): void;
}

export interface PickResult {
  message: string;
  failed?: boolean;
}

export interface Components {
  framework: string;
  /** Outermost first. */
  names: string[];
}

export interface PickerPort {
  start(tabId: number, setup: PickerSetup): Promise<void>;
  stop(tabId: number): Promise<void>;
  /** Undefined where the page shows no framework. */
  components(frame: Sender, path: number[]): Promise<Components | undefined>;
  /** A small data URL of the area. Undefined where Chrome refuses a capture. */
  thumbnail(tab: Tab, area: PickedElement['area']): Promise<string | undefined>;
}
