export interface Weights {
  shape: number[];
  values: Float32Array;
}

export type ReadWeights = (name: string) => Promise<Weights>;

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

const LENGTH_BYTES = 8;

/** Reads one tensor at a time: the whole file need never be in memory. */
export async function openSafetensors(file: Blob): Promise<ReadWeights> {
  const length = Number(new DataView(await file.slice(0, LENGTH_BYTES).arrayBuffer()).getBigUint64(0, true));
  const header = JSON.parse(await file.slice(LENGTH_BYTES, LENGTH_BYTES + length).text()) as Header;
  return async (name) => {
    const entry = header[name];
    if (entry?.dtype !== 'F32') throw new Error(`The model has no 32-bit weights named ${name}.`);
    const [from, to] = entry.data_offsets.map((offset) => LENGTH_BYTES + length + offset);
    return { shape: entry.shape, values: new Float32Array(await file.slice(from, to).arrayBuffer()) };
  };
}
