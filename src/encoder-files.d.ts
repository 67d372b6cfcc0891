declare module 'virtual:encoder-files' {
  /** The addresses of the sentence encoder's files; undefined in a build that could not fetch them. */
  const files: { model: string; tokenizer: string } | undefined;
  export default files;
}
