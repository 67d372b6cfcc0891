import { z } from 'zod';

export const DEFAULT_RECEIVER = { host: '127.0.0.1', port: 39517 };
export const MAX_ANNOTATIONS = 50;
export const MAX_INSTRUCTION = 4000;

const short = z.string().max(1000);

/** What an agent needs to get from an element to its source. */
export const annotatedElementSchema = z.object({
  selector: short,
  tag: short,
  id: short.optional(),
  testId: short.optional(),
  role: short.optional(),
  ariaLabel: short.optional(),
  classes: z.array(short).max(20),
  text: short,
  /** Names joined by ` > `, outermost first. */
  componentPath: short.optional(),
  framework: short.optional(),
  landmark: short.optional(),
  /** Nearest first. */
  ancestors: z.array(short).max(10),
  bounds: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
  inShadow: z.boolean(),
  /** The opening tag only. */
  html: short,
});
export type AnnotatedElement = z.infer<typeof annotatedElementSchema>;

export interface Annotation {
  instruction: string;
  page: { url: string; title: string };
  element: AnnotatedElement;
}

export interface StoredAnnotation extends Annotation {
  id: string;
  createdAt: number;
  /** A data URL. It is never sent. */
  thumbnail?: string;
  /** The address of the tab, where the element is in a frame. */
  tabUrl?: string;
}

export const agentSessionSchema = z.object({
  id: z.string().min(1).max(200),
  title: z.string().max(300),
  /** The program that holds it, such as OpenCode. */
  agent: z.string().max(100).optional(),
  directory: z.string().max(2000).optional(),
  /** When it was last used, in milliseconds since 1970. */
  updated: z.number().default(0),
});
export type AgentSession = z.infer<typeof agentSessionSchema>;

/** The part of `GET /status` that the extension reads. */
export const receiverStatusSchema = z.object({
  ok: z.literal(true),
  sessionID: z.string().nullish(),
  sessions: z.array(agentSessionSchema).default([]),
});
export type ReceiverStatus = z.infer<typeof receiverStatusSchema>;

/** The annotations that have not been sent yet. */
export interface AnnotationStore {
  /** Oldest first. */
  list(): Promise<StoredAnnotation[]>;
  count(): Promise<number>;
  put(annotation: StoredAnnotation): Promise<void>;
  remove(ids: string[]): Promise<void>;
  /** Undefined stands for the last active session. */
  chosenSession(): Promise<string | undefined>;
  chooseSession(id: string | undefined): Promise<void>;
}
