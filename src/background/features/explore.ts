import type { App, Feature } from '../../core/feature';
import { viewOf } from '../../planner/elements/view';

export default function explore({ services }: App): Feature {
  return {
    services: { views: { of: (index, request, signal) => viewOf(index, request, services.encoder, signal) } },
  };
}
