/** A GGUF file in the extension's storage, whole or on its way. */
export interface StoredModel {
  /** Its file name, which the `model` of an `embedded` provider repeats. */
  name: string;
  /** Only a `ready` one has passed every check, and only that is ever loaded. */
  state: 'fetching' | 'checking' | 'paused' | 'ready';
  size: number;
  received: number;
  /** Absent for a file from disk. */
  url?: string;
  /** What the hub gave, if it gave one. */
  sha256?: string;
  /** The context length that it was trained for. */
  trainedWindow?: number;
  secondsLeft?: number;
  /** Why it is paused, or was thrown away. */
  problem?: string;
}

export interface ModelShelf {
  list(): Promise<StoredModel[]>;
  put(model: StoredModel): Promise<void>;
  /** What has been stored so far. */
  read(name: string): Promise<Blob>;
  /** Adds to the end of the file. What is written lasts once the stream is closed. */
  append(name: string): Promise<WritableStream<Uint8Array<ArrayBuffer>>>;
  emptyFile(name: string): Promise<void>;
  remove(name: string): Promise<void>;
  freeBytes(): Promise<number>;
}

export type GpuObstacle = 'halfFloatsWithheld' | 'noHalfFloats';

export interface SpeedReport {
  onGpu: boolean;
  /** Why the machine's graphics card was not used. */
  obstacle?: GpuObstacle;
  /** How fast a model of the recommended size would read a prompt. */
  tokensPerSecond: number;
}

/** Below this, reading the planner's prompt alone takes over twenty seconds. */
export const USABLE_TOKENS_PER_SECOND = 50;
