import { z } from 'zod';
import { endpoint } from './endpoint';
import type { Settings } from '../settings';

/** Replaces the named settings and leaves the others. */
export const changeSettings = endpoint<Settings>()('settings.change', z.record(z.string(), z.unknown()));
export const eraseEverything = endpoint()('data.erase', z.object({}));
/** Replies with an id that is new at each start of the worker. */
export const ping = endpoint<string>()('worker.ping', z.object({}));
