import { UserError } from '../../core/app/errors';
import { text } from './text';

const GGUF_MAGIC = 'GGUF';
/** The largest vocabularies make a header of about 15 MB. */
const MOST_HEADER_BYTES = 48 * 2 ** 20;
const DEFAULT_ALIGNMENT = 32;

const STRING = 8;
const ARRAY = 9;
const UINT32 = 4;
/** By value type; 0 for strings and arrays. */
const VALUE_BYTES = [1, 1, 2, 2, 4, 4, 4, 1, 0, 0, 8, 8, 8];
/** By tensor type: F32, F16, the Q4 to Q8 types, the K types and BF16. */
// prettier-ignore
const BITS_PER_WEIGHT: Record<number, number> = {
  0: 32, 1: 16, 2: 4.5, 3: 5, 6: 5.5, 7: 6, 8: 8.5, 10: 2.625, 11: 3.4375, 12: 4.5, 13: 5.5, 14: 6.5625, 30: 16,
};
const FEWEST_BITS = 1;

/** Throws a `RangeError` when it runs past the end. */
class Cursor {
  at = 0;

  constructor(private readonly view: DataView) {}

  skip(bytes: number): number {
    if (this.at + bytes > this.view.byteLength) throw new RangeError();
    return (this.at += bytes) - bytes;
  }

  uint32 = (): number => this.view.getUint32(this.skip(4), true);
  uint64 = (): number => Number(this.view.getBigUint64(this.skip(8), true));

  string(length = this.uint64()): string {
    return new TextDecoder().decode(new Uint8Array(this.view.buffer, this.skip(length), length));
  }

  skipValues(type: number, count: number): void {
    if (type === STRING) for (let i = 0; i < count; i++) this.skip(this.uint64());
    else if (type === ARRAY) for (let i = 0; i < count; i++) this.skipValues(this.uint32(), this.uint64());
    else this.skip(count * (VALUE_BYTES[type] ?? Infinity));
  }
}

interface Header {
  keys: Map<string, number | undefined>;
  /** Where the last tensor ends. */
  end: number;
}

function readHeader(cursor: Cursor): Header {
  const [tensors, pairs] = [cursor.uint64(), cursor.uint64()];
  const keys: Header['keys'] = new Map();
  for (let i = 0; i < pairs; i++) {
    const [key, type] = [cursor.string(), cursor.uint32()];
    keys.set(key, type === UINT32 ? cursor.uint32() : void cursor.skipValues(type, 1));
  }
  let dataBytes = 0;
  for (let i = 0; i < tensors; i++) {
    cursor.string();
    let weights = 1;
    for (let dimensions = cursor.uint32(); dimensions > 0; dimensions--) weights *= cursor.uint64();
    const bits = BITS_PER_WEIGHT[cursor.uint32()] ?? FEWEST_BITS;
    dataBytes = Math.max(dataBytes, cursor.uint64() + (weights * bits) / 8);
  }
  const alignment = keys.get('general.alignment') || DEFAULT_ALIGNMENT;
  return { keys, end: Math.ceil(cursor.at / alignment) * alignment + dataBytes };
}

/** Checks from its header that a file is a whole language model, without loading it. */
export async function inspectGguf(file: Blob, name: string): Promise<{ trainedWindow: number }> {
  if ((await file.slice(0, 4).text()) !== GGUF_MAGIC) throw new UserError(text.notGguf({ name }), 'not-gguf');
  const cursor = new Cursor(new DataView(await file.slice(0, MOST_HEADER_BYTES).arrayBuffer()));
  let header: Header | undefined;
  try {
    cursor.skip(GGUF_MAGIC.length);
    if (![2, 3].includes(cursor.uint32())) throw new UserError(text.notGguf({ name }), 'not-gguf');
    header = readHeader(cursor);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  if (!header || header.end > file.size) throw new UserError(text.cutOff({ name }), 'cut-off');

  const trainedWindow = [...header.keys].find(([key]) => /^[^.]+\.context_length$/.test(key))?.[1];
  if (!trainedWindow || /-\d{5}-of-(?!00001)\d{5}\./.test(name))
    throw new UserError(text.notChat({ name }), 'not-chat');
  return { trainedWindow };
}
