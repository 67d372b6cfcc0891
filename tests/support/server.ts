import { once } from 'node:events';
import { createServer } from 'node:http';

/** A loopback HTTP server. `handler` gets the request, the response and the request's whole body. */
export async function serveHttp(handler) {
  const server = createServer(async (request, response) => {
    const chunks = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => handler(request, response, Buffer.concat(chunks)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
