// The GGUF format: https://github.com/ggml-org/ggml/blob/master/docs/gguf.md
import { closeSync, openSync, writeFileSync } from 'node:fs';

const VERSION = 3;
const ALIGNMENT = 32;
const BLOCK = 32;

const bytesOf = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);
const u32 = (number) => bytesOf(Uint32Array.of(number));
const u64 = (number) => bytesOf(BigUint64Array.of(BigInt(number)));
const text = (string) => Buffer.concat([u64(Buffer.byteLength(string)), Buffer.from(string)]);
const padding = (length) => Buffer.alloc((ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT);

/** Metadata values, each with the number of its type. */
export const value = {
  uint: (number) => ({ type: 4, bytes: u32(number) }),
  int: (number) => ({ type: 5, bytes: bytesOf(Int32Array.of(number)) }),
  float: (number) => ({ type: 6, bytes: bytesOf(Float32Array.of(number)) }),
  bool: (flag) => ({ type: 7, bytes: Buffer.of(Number(flag)) }),
  string: (string) => ({ type: 8, bytes: text(string) }),
  list: (items) => ({
    type: 9,
    bytes: Buffer.concat([u32(items[0].type), u64(items.length), ...items.map(({ bytes }) => bytes)]),
  }),
};

/** The bits of the nearest 16-bit float, which Node 20 has no type for. */
function toHalf(number) {
  const size = Math.abs(number);
  const exponent = Math.max(Math.floor(Math.log2(size)), -14);
  return (number < 0 ? 0x8000 : 0) | (((exponent + 14) << 10) + Math.round(size * 2 ** (10 - exponent)));
}

/** A block is one scale, set by the weight furthest from zero, and then the weights as multiples of it. */
function inBlocks(type, blockBytes, steps, pack) {
  const sizeOf = (count) => (count / BLOCK) * blockBytes;
  function encode(weights) {
    const out = Buffer.alloc(sizeOf(weights.length));
    for (let from = 0, to = 0; from < weights.length; from += BLOCK, to += blockBytes) {
      let peak = 0;
      for (let at = from; at < from + BLOCK; at++) if (Math.abs(weights[at]) > Math.abs(peak)) peak = weights[at];
      out.writeUInt16LE(toHalf(peak / steps), to);
      pack(weights, from, peak ? steps / peak : 0, out, to + 2);
    }
    return out;
  }
  return { type, sizeOf, encode };
}

const nibble = (scaled) => Math.min(15, (scaled + 8.5) | 0);

export const F32 = { type: 0, sizeOf: (count) => count * 4, encode: bytesOf };
export const Q4_0 = inBlocks(2, 18, -8, (weights, from, factor, out, to) => {
  for (let at = 0; at < BLOCK / 2; at++)
    out[to + at] = nibble(weights[from + at] * factor) | (nibble(weights[from + at + BLOCK / 2] * factor) << 4);
});
export const Q8_0 = inBlocks(8, 34, 127, (weights, from, factor, out, to) => {
  for (let at = 0; at < BLOCK; at++) out[to + at] = Math.round(weights[from + at] * factor);
});

/** A tensor is `{ name, shape, form, read }`. They are read one at a time, since together they outgrow the memory. */
export function writeGguf(path, metadata, tensors) {
  const parts = [Buffer.from('GGUF'), u32(VERSION), u64(tensors.length), u64(Object.keys(metadata).length)];
  for (const [key, { type, bytes }] of Object.entries(metadata)) parts.push(text(key), u32(type), bytes);
  let offset = 0;
  for (const { name, shape, form } of tensors) {
    parts.push(text(name), u32(shape.length), ...shape.toReversed().map(u64), u32(form.type), u64(offset));
    const size = form.sizeOf(shape.reduce((count, side) => count * side));
    offset += size + padding(size).length;
  }
  const file = openSync(path, 'w');
  const append = (bytes) => [bytes, padding(bytes.length)].forEach((part) => writeFileSync(file, part));
  append(Buffer.concat(parts));
  for (const { form, read } of tensors) append(form.encode(read()));
  closeSync(file);
}
