import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { delay } from '../lib/async';
import { UserError } from '../core/app/errors';
import { Peer } from '../link/peer';
import { newSecret, seal } from '../link/seal';
import type { Member } from './hub/member';
import type { Connection } from './link/connection';
import { dial } from './link/sockets';
import { dataFolder } from './places';

/** The extension looks for the port every two seconds. */
const BROWSER_LIMIT_MS = 8000;
const POLL_MS = 200;
const HOW_TO_PAIR =
  'The user has to run "deckhand pair" in a terminal, and paste its code into Deckhand\'s Settings, under Coding agents.';

const codeFile = (): string => join(dataFolder(), 'pairing-code');

/** The code that the extension must hold. `renew` makes a new one, which unpairs every browser. */
export function pairingCode(renew = false): string {
  if (renew || !existsSync(codeFile())) {
    mkdirSync(dataFolder(), { recursive: true, mode: 0o700 });
    writeFileSync(codeFile(), newSecret(), { mode: 0o600 });
  }
  return readFileSync(codeFile(), 'utf8').trim();
}

/** Connects to the user's own browser, through whichever program holds the port. */
export async function attachToBrowser(member: Member): Promise<Connection> {
  if (!existsSync(codeFile())) throw new UserError(`No browser is paired. ${HOW_TO_PAIR}`, 'not-paired');
  await member.joined();
  for (const deadline = Date.now() + BROWSER_LIMIT_MS; Date.now() < deadline; await delay(POLL_MS)) {
    const socket = await dial(`${member.socketUrl}/link`);
    if (!socket) continue;
    const channel = await seal(socket, pairingCode());
    if (!channel) throw new UserError(`The browser holds another pairing code. ${HOW_TO_PAIR}`, 'not-paired');
    const peer = new Peer(channel);
    return { peer, mode: 'attached', leave: async () => peer.close() };
  }
  throw new UserError(
    'No browser is lent. The user has to pair it, and turn on "Lend this browser" in Deckhand\'s Settings, under Coding agents.',
    'not-paired',
  );
}
