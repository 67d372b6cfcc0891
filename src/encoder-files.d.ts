declare module 'virtual:encoder-files' {
  /** The addresses of a model's files; undefined in a build that could not fetch them. */
  type Files = { model: string; tokenizer: string } | undefined;
  export const encoder: Files, ranker: Files, reader: Files;
  export default encoder;
}
