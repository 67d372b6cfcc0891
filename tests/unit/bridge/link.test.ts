import { expect, test } from 'vitest';
import { z } from 'zod';
import { createInbox } from '../../../src/link/channel';
import { endpoint, handle } from '../../../src/core/endpoints/endpoint';
import { Peer } from '../../../src/link/peer';
import { seal } from '../../../src/link/seal';

/** Two ends of a wire. `wire` holds all that the first end sent; `inject` delivers to the second. */
function pair() {
  const [left, right, wire] = [createInbox(), createInbox(), []];
  const close = () => [left, right].forEach((inbox) => inbox.end());
  const one = { send: (message) => (wire.push(message), right.put(message)), receive: left.receive, close };
  return { one, other: { send: left.put, receive: right.receive, close }, wire, inject: right.put };
}

test('ends with the same secret talk in order, and the wire shows neither the secret nor the words', async () => {
  const { one, other, wire } = pair();
  const [sender, receiver] = await Promise.all([seal(one, 'the-secret'), seal(other, 'the-secret')]);
  const messages = ['ż'.repeat(100_000), 'click Pay'];
  for (const message of messages) sender.send(message);
  expect([await receiver.receive(), await receiver.receive()]).toEqual(messages);
  expect(wire.map((message) => message + atob(message)).join()).not.toMatch(/the-secret|click Pay/);
});

test('another secret, or an echo of our own handshake, proves nothing', async () => {
  const { one, other } = pair();
  expect(await Promise.all([seal(one, 'right'), seal(other, 'wrong')])).toEqual([undefined, undefined]);
  const echo = createInbox();
  expect(await seal({ send: echo.put, receive: echo.receive, close: echo.end }, 'right')).toBeUndefined();
});

test('a replayed message closes the channel', async () => {
  const { one, other, wire, inject } = pair();
  const [sender, receiver] = await Promise.all([seal(one, 'secret'), seal(other, 'secret')]);
  sender.send('click Pay');
  await receiver.receive();
  inject(wire.at(-1));
  expect(await receiver.receive()).toBeUndefined();
});

test('a call is checked, and is stopped when its caller gives up or goes', async () => {
  const work = endpoint()('work', z.object({ name: z.string() }), 'peer');
  const stopped = [];
  const { one, other } = pair();
  new Peer(other, [
    handle(work, ({ name }, _sender, signal) => new Promise(() => (signal.onabort = () => stopped.push(name)))),
  ]);
  const caller = new Peer(one);
  await expect(caller.call(work, { name: 7 })).rejects.toMatchObject({ code: 'bad-message' });
  await expect(caller.call({ name: 'import' }, {})).rejects.toThrow('not available');

  const impatient = new AbortController();
  const calls = Promise.allSettled([
    caller.call(work, { name: 'first' }, impatient.signal),
    caller.call(work, { name: 'second' }),
  ]);
  impatient.abort();
  await expect.poll(() => stopped).toEqual(['first']);
  caller.close();
  expect((await calls)[1].reason).toMatchObject({ code: 'disconnected' });
  expect(stopped).toEqual(['first', 'second']);
});
