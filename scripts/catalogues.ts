import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import type { Message } from '../src/lib/text';

const SOURCE = resolve(import.meta.dirname, '../src');

export interface DeclaredCatalogue {
  file: string;
  namespace: string;
  messages: Record<string, Message>;
}

function declaredIn(file: string): DeclaredCatalogue[] {
  const code = readFileSync(join(SOURCE, file), 'utf8');
  if (!code.includes('catalogue(')) return [];
  const found: DeclaredCatalogue[] = [];
  function visit(node: ts.Node): void {
    if (ts.isCallExpression(node) && node.expression.getText() === 'catalogue') {
      const literals = node.arguments.map((argument) => argument.getText()).join();
      const [namespace, messages] = runInNewContext(`[${literals}]`, {}, { filename: file });
      found.push({ file, namespace, messages });
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true));
  return found;
}

/** Read from the source text, since many of the modules cannot be imported outside the extension. */
export function declaredCatalogues(): DeclaredCatalogue[] {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  return files.sort().flatMap(declaredIn);
}
