// Writes the few messages of onnx.proto that a graph needs. The numbers are that file's.
import protobuf from 'protobufjs/minimal.js';

type Field = [number: number, value: number | string | Uint8Array | { float: number }];
type Values = Float32Array | Int8Array | BigInt64Array;

const [VARINT, BYTES, FIXED_32] = [0, 2, 5];
export const [FLOAT, INT_8, INT_64] = [1, 3, 7];
const [FLOAT_ATTRIBUTE, INT_ATTRIBUTE] = [1, 2];
const [IR_VERSION, OPSET] = [9, 20];

function message(...fields: Field[]): Uint8Array {
  const writer = new protobuf.Writer();
  for (const [number, value] of fields) {
    const tagged = (type: number): protobuf.Writer => writer.uint32((number << 3) | type);
    if (typeof value === 'number') tagged(VARINT).int64(value);
    else if (typeof value === 'string') tagged(BYTES).string(value);
    else if ('float' in value) tagged(FIXED_32).float(value.float);
    else tagged(BYTES).bytes(value);
  }
  return writer.finish();
}

const repeated = (number: number, values: Field[1][]): Field[] => values.map((value) => [number, value]);

/** Protobuf merges messages that follow each other, so a model is its pieces joined. */
const piece = (...graph: Field[]): Uint8Array => message([7, message(...graph)]);

export function constant(name: string, shape: number[], values: Values): Uint8Array {
  const type = values instanceof Float32Array ? FLOAT : values instanceof Int8Array ? INT_8 : INT_64;
  return piece([5, message(...repeated(1, shape), [2, type], [8, name], [9, new Uint8Array(values.buffer)])]);
}

/** `operator` may start with its domain. An attribute is a float unless it is a whole number. */
export function node(operator: string, inputs: string[], output: string, attributes: object = {}): Uint8Array {
  const [type = operator, domain = ''] = operator.split(':').reverse();
  const settings = Object.entries(attributes).map(([name, value]: [string, number]) =>
    Number.isInteger(value)
      ? message([1, name], [3, value], [20, INT_ATTRIBUTE])
      : message([1, name], [2, { float: value }], [20, FLOAT_ATTRIBUTE]),
  );
  return piece([1, message(...repeated(1, inputs), [2, output], [4, type], ...repeated(5, settings), [7, domain])]);
}

const typed = (name: string, ...tensor: Field[]): Uint8Array =>
  message([1, name], [2, message([1, message(...tensor)])]);

/** Makes a tensor of floats an output of the model that this follows. */
export const output = (name: string): Uint8Array => piece([12, typed(name, [1, FLOAT])]);

/** Declares a model that takes rows of token numbers and gives one tensor of floats. */
export function signature(inputs: string[], result: string): Uint8Array[] {
  const row = message([1, message([1, 1])], [1, message([2, 'tokens'])]);
  const rows = inputs.map((name) => typed(name, [1, INT_64], [2, row]));
  return [
    message([1, IR_VERSION], [8, message([2, OPSET])], [8, message([1, 'com.microsoft'], [2, 1])]),
    piece([2, 'model'], ...repeated(11, rows), [12, typed(result, [1, FLOAT])]),
  ];
}
