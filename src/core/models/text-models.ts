/** What a BERT or RoBERTa's config.json says, and its weights do not. */
export interface BertShape {
  /** Before the name of each weight of the body. */
  prefix: string;
  layers: number;
  heads: number;
  epsilon: number;
  /** The position of the first token. */
  firstPosition: number;
  /** The layer that makes `logits` of each token. Without one, the model gives `last_hidden_state`. */
  head?: string;
  /** A layer before the head, which then judges the whole text by its first token. */
  pooler?: string;
}

export interface HubFile {
  repository: string;
  path: string;
  sha256: string;
}

/** With a `shape`, the model's file holds its makers' weights, and is converted before use. */
export interface TextModelSource {
  model: HubFile;
  tokenizer: HubFile;
  shape?: BertShape;
}

const BERT = { prefix: 'bert.', layers: 6, heads: 12, epsilon: 1e-12, firstPosition: 0 };

const filesOf = (repository: string, path: string, model: string, tokenizer: string): TextModelSource => ({
  model: { repository, path, sha256: model },
  tokenizer: { repository, path: 'tokenizer.json', sha256: tokenizer },
});

/** The build fetches these. */
export const SHIPPED_MODELS = {
  encoder: filesOf(
    'Xenova/all-MiniLM-L6-v2',
    'onnx/model_quantized.onnx',
    'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
    'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
  ),
  ranker: {
    ...filesOf(
      'cross-encoder/ms-marco-MiniLM-L6-v2',
      'model.safetensors',
      '821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae',
      'd241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66',
    ),
    shape: { ...BERT, head: 'classifier', pooler: 'bert.pooler.dense' },
  },
  reader: {
    model: {
      repository: 'deepset/roberta-base-squad2',
      path: 'model.safetensors',
      sha256: 'ac5db66fdcfecb400345d09787b71009d60805ef9883451071669cf951b5e2c7',
    },
    // Its own repository has the same vocabulary in an older format.
    tokenizer: {
      repository: 'deepset/tinyroberta-squad2',
      path: 'tokenizer.json',
      sha256: '33465117406b9007673e8ba283f7f1383d9b5094df947481af60eec94ed7d7bd',
    },
    shape: { ...BERT, prefix: 'roberta.', layers: 12, epsilon: 1e-5, firstPosition: 2, head: 'qa_outputs' },
  },
} satisfies Record<string, TextModelSource>;

export type ShippedModel = keyof typeof SHIPPED_MODELS;

/** The user downloads this one. */
export const MULTILINGUAL_ENCODER = {
  ...filesOf(
    'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
    'model.safetensors',
    'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
    '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
  ),
  shape: { ...BERT, prefix: '', layers: 12 },
  sizes: { model: 470_641_600, tokenizer: 9_081_518 },
  /** Its folders in storage. `weights` goes once `model` has been made of it. */
  stored: { tokenizer: 'multilingual tokenizer', weights: 'multilingual weights', model: 'multilingual encoder' },
};
