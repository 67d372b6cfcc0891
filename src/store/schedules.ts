import type { Schedule } from '../core/routines/schedule';
import { db } from './db';

export const schedules = db.table<Schedule, string>('schedules');

export const scheduleStore = {
  all: (): Promise<Schedule[]> => schedules.toArray(),
  get: (id: string): Promise<Schedule | undefined> => schedules.get(id),
  add: async (schedule: Schedule): Promise<void> => void (await schedules.add(schedule)),
  update: async (id: string, change: Partial<Schedule>): Promise<void> => void (await schedules.update(id, change)),
  remove: (id: string): Promise<void> => schedules.delete(id),
};
