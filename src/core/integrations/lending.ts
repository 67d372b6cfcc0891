/** Lending ends with the browser session, as tab ids do. */
export interface Lending {
  on: boolean;
  sharedTabIds: number[];
  /** The tabs that each client opened, by its id. */
  opened: Record<string, number[]>;
  /** How many agents are connected now. */
  agents: number;
  /** The last program to connect had another pairing code. */
  wrongCode: boolean;
}

export const NOT_LENT: Lending = { on: false, sharedTabIds: [], opened: {}, agents: 0, wrongCode: false };

/** Keys in `chrome.storage.session`. */
export const LENDING_KEY = 'agents:lending';
export const PICKING_KEY = 'agents:picking';

export interface SessionValue<Value> {
  read(): Promise<Value>;
  update(change: (current: Value) => Partial<Value>): Promise<void>;
}
