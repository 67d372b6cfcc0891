import type { BertShape } from '../../core/models/text-models.ts';
import { constant, FLOAT, node, signature } from './onnx.ts';
import { openSafetensors, type Weights } from './safetensors.ts';

const LARGEST_BYTE = 127;

/** Each row at eight bits, with a scale of its own. */
function quantise({ shape, values }: Weights, transposed: boolean): { bytes: Int8Array; scales: Float32Array } {
  const [rows, columns] = shape as [number, number];
  const bytes = new Int8Array(values.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const own = values.subarray(row * columns, (row + 1) * columns);
    let largest = Number.EPSILON;
    for (const value of own) largest = Math.max(largest, Math.abs(value));
    const scale = (scales[row] = largest / LARGEST_BYTE);
    let at = transposed ? row : row * columns;
    for (const value of own) {
      bytes[at] = Math.round(value / scale);
      at += transposed ? rows : 1;
    }
  }
  return { bytes, scales };
}

/** An ONNX model, a quarter of the size, from the weights that a model's makers publish. It takes one text, unpadded. */
export async function bertToOnnx(safetensors: Blob, shape: BertShape): Promise<Blob> {
  const { prefix, layers, heads, epsilon, firstPosition, head, pooler } = shape;
  const read = await openSafetensors(safetensors);
  const output = head ? 'logits' : 'last_hidden_state';
  const pieces = signature(['input_ids', 'attention_mask', 'token_type_ids'], output);

  function apply(operator: string, inputs: string[], attributes?: object, name = `v${pieces.length}`): string {
    pieces.push(node(operator, inputs, name, attributes));
    return name;
  }
  function keep(dimensions: number[], values: Parameters<typeof constant>[2]): string {
    const name = `c${pieces.length}`;
    pieces.push(constant(name, dimensions, values));
    return name;
  }
  const whole = (value: number): string => keep([], BigInt64Array.of(BigInt(value)));
  const exact = (name: string): Promise<string> => read(name).then(({ shape, values }) => keep(shape, values));

  async function lookUp(table: string, ids: string): Promise<string> {
    const weights = await read(`${prefix}embeddings.${table}_embeddings.weight`);
    const { bytes, scales } = quantise(weights, false);
    const rows = apply('Cast', [apply('Gather', [keep(weights.shape, bytes), ids])], { to: FLOAT });
    return apply('Mul', [rows, apply('Gather', [keep([scales.length, 1], scales), ids])]);
  }
  async function dense(name: string, input: string): Promise<string> {
    const weights = await read(`${name}.weight`);
    const { bytes, scales } = quantise(weights, true);
    const matrix = [keep(weights.shape.toReversed(), bytes), keep([scales.length], scales)];
    return apply('com.microsoft:DynamicQuantizeMatMul', [input, ...matrix, '', await exact(`${name}.bias`)]);
  }
  async function normalisedSum(name: string, a: string, b: string): Promise<string> {
    const weights = [await exact(`${name}.LayerNorm.weight`), await exact(`${name}.LayerNorm.bias`)];
    return apply('LayerNormalization', [apply('Add', [a, b]), ...weights], { epsilon });
  }

  const positions = apply('Add', [apply('CumSum', ['attention_mask', whole(1)]), whole(firstPosition - 1)]);
  const tokens = apply('Add', [await lookUp('word', 'input_ids'), await lookUp('token_type', 'token_type_ids')]);
  let state = await normalisedSum(`${prefix}embeddings`, tokens, await lookUp('position', positions));
  for (let i = 0; i < layers; i++) {
    const layer = `${prefix}encoder.layer.${i}`;
    const views: string[] = [];
    for (const view of ['query', 'key', 'value']) views.push(await dense(`${layer}.attention.self.${view}`, state));
    const attended = apply('com.microsoft:MultiHeadAttention', views, { num_heads: heads });
    const mixed = await dense(`${layer}.attention.output.dense`, attended);
    state = await normalisedSum(`${layer}.attention.output`, state, mixed);
    const widened = apply('Gelu', [await dense(`${layer}.intermediate.dense`, state)]);
    state = await normalisedSum(`${layer}.output`, state, await dense(`${layer}.output.dense`, widened));
  }
  if (pooler) state = apply('Tanh', [await dense(pooler, apply('Gather', [state, whole(0)], { axis: 1 }))]);
  apply('Identity', [head ? await dense(head, state) : state], {}, output);
  return new Blob(pieces as Uint8Array<ArrayBuffer>[]);
}
