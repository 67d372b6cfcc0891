import { expect, test } from 'vitest';
import { parsePdf, readPdfAt } from '../../../src/inference/pdf/read';
import { makePdf } from '../../support/pdf';
import { serveHttp } from '../../support/server';

test('lines join into paragraphs, each with its page', async () => {
  const { blocks } = await parsePdf(
    new Uint8Array(makePdf([['The har-', 'bour is', 'old.', '', 'It is deep.'], ['The end.']])),
  );
  expect(blocks.map(({ text, page }) => [page, text])).toEqual([
    [1, 'The harbour is old.'],
    [1, 'It is deep.'],
    [2, 'The end.'],
  ]);
});

test('an empty, cut-off or false PDF is called damaged', async () => {
  for (const bytes of [Buffer.alloc(0), makePdf([['Text']]).subarray(0, 60), Buffer.from('Not a PDF')]) {
    await expect(parsePdf(new Uint8Array(bytes))).rejects.toThrow('damaged');
  }
});

test('a sign-in page or a redirect in place of the PDF is not read', async () => {
  const server = await serveHttp((request, response) => {
    if (request.url === '/moved') return response.writeHead(302, { location: '/file' }).end();
    if (request.url === '/file') return response.end(makePdf([['Text']]));
    response.writeHead(200, { 'content-type': 'text/html' }).end('Sign in');
  });
  for (const path of ['/moved', '/login']) await expect(readPdfAt(server.url + path)).rejects.toThrow('would not send');
  server.close();
});
