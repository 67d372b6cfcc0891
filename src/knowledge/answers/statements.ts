import { sentencesOf } from '../retrieval/chunks';

/** The segmenter ends a sentence after "Mr.", "U.S." and a list's "1.". */
const IS_UNFINISHED = /(?:(?:^|[\s.])\p{Lu}|\b(?:Mrs?|Ms|Dr|St|Prof)|^\s*\d+)\. $/u;

export function statementsOf(prose: string): string[] {
  const statements: string[] = [];
  for (const sentence of sentencesOf(prose)) {
    statements.push((IS_UNFINISHED.test(statements.at(-1) ?? '') ? statements.pop()! : '') + sentence);
  }
  return statements;
}
