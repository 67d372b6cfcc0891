import { createQueue } from '../lib/async';
import type { Channel } from './channel';

const HANDSHAKE_LIMIT_MS = 10_000;
const PROOF = 'deckhand-link-1';
const CHUNK_BYTES = 0x8000;

const encode = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK_BYTES));
  return btoa(binary);
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** 128 random bits, as hex. */
export function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function deriveKey(secret: string, from: string, to: string): Promise<CryptoKey> {
  const material = await crypto.subtle.importKey('raw', encode(secret), 'HKDF', false, ['deriveKey']);
  const derivation = { name: 'HKDF', hash: 'SHA-256', salt: encode(`${from}>${to}`), info: encode(PROOF) };
  return crypto.subtle.deriveKey(derivation, material, { name: 'AES-GCM', length: 256 }, false, ['encrypt', 'decrypt']);
}

/** Numbering the messages makes a replayed or dropped one fail to decrypt. */
function cipherFor(position: number): AesGcmParams {
  const iv = new Uint8Array(12);
  new DataView(iv.buffer).setBigUint64(4, BigInt(position));
  return { name: 'AES-GCM', iv };
}

function encrypted(channel: Channel, outward: CryptoKey, inward: CryptoKey): Channel {
  const inOrder = createQueue();
  let sent = 0;
  let received = 0;
  return {
    send: (message) =>
      void inOrder(async () => {
        const sealed = await crypto.subtle.encrypt(cipherFor(sent++), outward, encode(message));
        channel.send(toBase64(new Uint8Array(sealed)));
      }),
    async receive() {
      const message = await channel.receive();
      if (message === undefined) return undefined;
      try {
        return new TextDecoder().decode(
          await crypto.subtle.decrypt(cipherFor(received++), inward, fromBase64(message)),
        );
      } catch {
        return void channel.close();
      }
    },
    close: () => void inOrder(async () => channel.close()),
  };
}

/**
 * Proves to both ends that the other holds the secret, and encrypts what follows. The secret never travels, so whatever
 * holds the port between them can neither read nor forge a message. `greeting` is the other end's first message, where
 * it has been read already. Resolves with undefined when the other end has another secret, or none.
 */
export async function seal(channel: Channel, secret: string, greeting?: string): Promise<Channel | undefined> {
  const deadline = setTimeout(() => channel.close(), HANDSHAKE_LIMIT_MS);
  try {
    const ours = newSecret();
    channel.send(ours);
    const theirs = greeting ?? (await channel.receive());
    // An echo of our own messages would otherwise pass for a proof.
    if (theirs?.length !== ours.length || theirs === ours) return void channel.close();
    const sealed = encrypted(channel, await deriveKey(secret, ours, theirs), await deriveKey(secret, theirs, ours));
    sealed.send(PROOF);
    return (await sealed.receive()) === PROOF ? sealed : void sealed.close();
  } finally {
    clearTimeout(deadline);
  }
}
