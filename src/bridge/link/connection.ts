import type { Peer } from '../../link/peer';

/** A line to the extension, in a launched browser or the user's own. */
export interface Connection {
  peer: Peer;
  mode: 'headless' | 'headed' | 'attached';
  /** Resolves once a browser that no other program is using has closed. */
  leave(): Promise<void>;
}
