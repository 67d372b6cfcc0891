import { closeSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { F32, Q4_0, Q8_0, value, writeGguf } from './gguf';

const MOSTLY_Q4_0 = 2;
const TOKEN_TYPES = { normal: 1, control: 3, userDefined: 4 };
const GGUF_NAMES = {
  embed_tokens: 'token_embd',
  norm: 'output_norm',
  input_layernorm: 'attn_norm',
  q_proj: 'attn_q',
  k_proj: 'attn_k',
  v_proj: 'attn_v',
  o_proj: 'attn_output',
  post_attention_layernorm: 'ffn_norm',
  gate_proj: 'ffn_gate',
  up_proj: 'ffn_up',
  down_proj: 'ffn_down',
};

function readInto(array, path, position) {
  const file = openSync(path, 'r');
  const count = readSync(file, array, 0, array.byteLength, position);
  closeSync(file);
  if (count < array.byteLength) throw new Error(`${path} is cut short. Delete it and try again.`);
  return array;
}

/** A bfloat16 is the upper half of a float32. */
function widened(halves) {
  const bits = new Uint32Array(halves.length);
  for (let at = 0; at < halves.length; at++) bits[at] = halves[at] << 16;
  return new Float32Array(bits.buffer);
}

/** The checkpoint's position encoding pairs row n of a head with row n + half; llama.cpp's pairs neighbours. */
function interleaved(weights, [rows, width], headSize) {
  const out = new Float32Array(weights.length);
  for (let row = 0; row < rows; row++) {
    const place = row % headSize;
    const source = row - place + (place >> 1) + (place % 2) * (headSize / 2);
    out.set(weights.subarray(source * width, (source + 1) * width), row * width);
  }
  return out;
}

function tensorsIn(shard, headSize) {
  const headerSize = Number(readInto(Buffer.alloc(8), shard, 0).readBigUInt64LE());
  const { __metadata__, ...entries } = JSON.parse(readInto(Buffer.alloc(headerSize), shard, 8));
  return Object.entries(entries).map(([key, { dtype, shape, data_offsets }]) => {
    const [, layer, part] = /^model\.(?:layers\.(\d+)\.)?(?:\w+\.)?(\w+)\.weight$/.exec(key) ?? [];
    if (dtype !== 'BF16' || !GGUF_NAMES[part]) throw new Error(`Cannot convert ${key} (${dtype}).`);
    const [first, last] = data_offsets;
    return {
      name: `${layer ? `blk.${layer}.` : ''}${GGUF_NAMES[part]}.weight`,
      shape,
      // The embeddings are also the output layer, which suffers most from rounding.
      form: shape.length === 1 ? F32 : part === 'embed_tokens' ? Q8_0 : Q4_0,
      read() {
        const weights = widened(readInto(new Uint16Array((last - first) / 2), shard, 8 + headerSize + first));
        return ['q_proj', 'k_proj'].includes(part) ? interleaved(weights, shape, headSize) : weights;
      },
    };
  });
}

function vocabularyOf({ model, added_tokens }, architecture) {
  const tokens = [];
  for (const [content, id] of Object.entries(model.vocab)) tokens[id] = { content, type: TOKEN_TYPES.normal };
  for (const { content, id, special } of added_tokens)
    tokens[id] = { content, type: special ? TOKEN_TYPES.control : TOKEN_TYPES.userDefined };
  return {
    'tokenizer.ggml.model': value.string('gpt2'),
    // llama.cpp's names for the ways of splitting words: SmolLM3 has Llama 3's, with no start token.
    'tokenizer.ggml.pre': value.string(architecture === 'smollm3' ? 'smaug-bpe' : 'smollm'),
    'tokenizer.ggml.add_bos_token': value.bool(false),
    'tokenizer.ggml.tokens': value.list(tokens.map(({ content }) => value.string(content))),
    'tokenizer.ggml.token_type': value.list(tokens.map(({ type }) => value.int(type))),
    'tokenizer.ggml.merges': value.list(model.merges.map((pair) => value.string([pair].flat().join(' ')))),
  };
}

/** Writes the SmolLM2 or SmolLM3 checkpoint in a folder as a four-bit GGUF file. Ollama cannot import the latter itself. */
export function convertSmolLm(folder, target) {
  const json = (file) => JSON.parse(readFileSync(join(folder, file), 'utf8'));
  const config = json('config.json');
  const architecture = config.model_type;
  const headSize = config.hidden_size / config.num_attention_heads;
  const metadata = {
    'general.architecture': value.string(architecture),
    'general.file_type': value.uint(MOSTLY_Q4_0),
    [`${architecture}.block_count`]: value.uint(config.num_hidden_layers),
    [`${architecture}.context_length`]: value.uint(config.max_position_embeddings),
    [`${architecture}.embedding_length`]: value.uint(config.hidden_size),
    [`${architecture}.feed_forward_length`]: value.uint(config.intermediate_size),
    [`${architecture}.attention.head_count`]: value.uint(config.num_attention_heads),
    [`${architecture}.attention.head_count_kv`]: value.uint(config.num_key_value_heads),
    [`${architecture}.attention.layer_norm_rms_epsilon`]: value.float(config.rms_norm_eps),
    [`${architecture}.rope.freq_base`]: value.float(config.rope_theta),
    [`${architecture}.rope.dimension_count`]: value.uint(headSize),
    'tokenizer.ggml.bos_token_id': value.uint(config.bos_token_id),
    'tokenizer.ggml.eos_token_id': value.uint(config.eos_token_id),
    ...vocabularyOf(json('tokenizer.json'), architecture),
  };
  const shards = readdirSync(folder).filter((file) => file.endsWith('.safetensors'));
  const tensors = shards.sort().flatMap((shard) => tensorsIn(join(folder, shard), headSize));
  writeGguf(target, metadata, tensors);
}
