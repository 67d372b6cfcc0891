import type { App, Feature } from '../core/feature';
import type { Undo } from '../core/journal';
import type { Services } from '../core/services';
import data from './features/data';
import encoder from './features/encoder';
import explore from './features/explore';
import extraction from './features/extraction';
import knowledge from './features/knowledge';
import models from './features/models';
import obsidian from './features/obsidian';
import pages from './features/pages';
import routines from './features/routines';
import runs from './features/runs';
import schedules from './features/schedules';
import structure from './features/structure';
import tabs from './features/tabs';
import teach from './features/teach';
import tools from './features/tools';
import webSearch from './features/web-search';

/** Gives the one feature that a factory has made. */
export type FeatureOf = <Made extends Feature>(factory: (app: App) => Made) => Made;

/** Every service, from the feature that supplies it. One that is left out is a type error here. */
export function servicesFrom(featureOf: FeatureOf, undo: Undo): Services {
  return {
    undo,
    ...featureOf(data).services,
    ...featureOf(encoder).services,
    ...featureOf(explore).services,
    ...featureOf(extraction).services,
    ...featureOf(knowledge).services,
    ...featureOf(models).services,
    ...featureOf(obsidian).services,
    ...featureOf(pages).services,
    ...featureOf(routines).services,
    ...featureOf(runs).services,
    ...featureOf(schedules).services,
    ...featureOf(structure).services,
    ...featureOf(tabs).services,
    ...featureOf(teach).services,
    ...featureOf(tools).services,
    ...featureOf(webSearch).services,
  };
}
