const VALUE = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const TENSOR = { f32: { id: 0, bits: 32 }, q4k: { id: 12, bits: 4.5 } };
const TOKEN = { normal: 1, unknown: 2, control: 3, byte: 6 };
const ALIGNMENT = 32;
const HEAD_WIDTH = 64;

const uint32 = (value: number): BlobPart => Uint32Array.of(value);
const uint64 = (value: number): BlobPart => BigUint64Array.of(BigInt(value));
const string = (value: string): BlobPart[] => [uint64(new TextEncoder().encode(value).length), value];
const padded = (bytes: number): number => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

const pair = (key: string, type: number, ...value: BlobPart[]): BlobPart[] => [...string(key), uint32(type), ...value];
const list = (key: string, type: number, items: BlobPart[][]): BlobPart[] =>
  pair(key, VALUE.array, uint32(type), uint64(items.length), ...items.flat());

/** One word, and bytes to spell the rest. */
function vocabulary(): [piece: string, type: number][] {
  const hex = (byte: number): string => byte.toString(16).toUpperCase().padStart(2, '0');
  const bytes = Array.from({ length: 256 }, (_, byte): [string, number] => [`<0x${hex(byte)}>`, TOKEN.byte]);
  return [
    ['▁la', TOKEN.normal],
    ['<s>', TOKEN.control],
    ['</s>', TOKEN.control],
    ['<unk>', TOKEN.unknown],
    ['▁', TOKEN.normal],
    ...bytes,
  ];
}

function shapes(layers: number, width: number, tokens: number): [name: string, shape: number[]][] {
  const layer = {
    attn_norm: [width],
    attn_q: [width, width],
    attn_k: [width, width],
    attn_v: [width, width],
    attn_output: [width, width],
    ffn_norm: [width],
    ffn_gate: [width, 4 * width],
    ffn_up: [width, 4 * width],
    ffn_down: [4 * width, width],
  };
  const blocks = Array.from({ length: layers }, (_, index) =>
    Object.entries(layer).map(([name, shape]): [string, number[]] => [`blk.${index}.${name}`, shape]),
  );
  return [['output_norm', [width]], ['token_embd', [width, tokens]], ...blocks.flat()];
}

/**
 * A Llama-shaped GGUF whose layers are all zero. It only ever says "la", but costs as much to run as a real model of
 * its shape, so the speed of a machine can be measured before anything is downloaded. `width` is a multiple of 256.
 */
export function blankModel(layers: number, width: number): Blob {
  const tokens = vocabulary();
  const counts = {
    'llama.context_length': 8192,
    'llama.block_count': layers,
    'llama.embedding_length': width,
    'llama.feed_forward_length': 4 * width,
    'llama.attention.head_count': width / HEAD_WIDTH,
    'tokenizer.ggml.unknown_token_id': tokens.findIndex(([, type]) => type === TOKEN.unknown),
  };
  const pairs = [
    pair('general.architecture', VALUE.string, ...string('llama')),
    pair('tokenizer.ggml.model', VALUE.string, ...string('llama')),
    pair('llama.attention.layer_norm_rms_epsilon', VALUE.float32, Float32Array.of(1e-5)),
    ...Object.entries(counts).map(([key, count]) => pair(key, VALUE.uint32, uint32(count))),
    list(
      'tokenizer.ggml.tokens',
      VALUE.string,
      tokens.map(([piece]) => string(piece)),
    ),
    list(
      'tokenizer.ggml.token_type',
      VALUE.int32,
      tokens.map(([, type]) => [uint32(type)]),
    ),
  ];

  let dataBytes = 0;
  const tensors = shapes(layers, width, tokens.length).map(([name, shape]) => {
    const { id, bits } = shape.length === 1 || name === 'token_embd' ? TENSOR.f32 : TENSOR.q4k;
    const offset = dataBytes;
    dataBytes += padded((shape.reduce((a, b) => a * b) * bits) / 8);
    return [...string(`${name}.weight`), uint32(shape.length), ...shape.map(uint64), uint32(id), uint64(offset)];
  });

  const header = new Blob([
    'GGUF',
    uint32(3),
    uint64(tensors.length),
    uint64(pairs.length),
    ...pairs.flat(),
    ...tensors.flat(),
  ]);
  // The output norm and the embeddings come first. They are all ones, but for the first token's, which therefore wins.
  const data = new Float32Array(dataBytes / 4).fill(1, 0, width * (1 + tokens.length)).fill(2, width, 2 * width);
  return new Blob([header, new ArrayBuffer(padded(header.size) - header.size), data]);
}
