import type { App, Supplier } from '../../core/app/feature';
import { viewOf } from '../../planner/page/view';
import { explore } from '../../planner/pursue/explore';

export default function exploring({ services }: App): Supplier<'explorer' | 'views'> {
  return {
    services: {
      views: { of: (index, request, signal) => viewOf(index, request, services.encoder, signal) },
      explorer: { explore },
    },
  };
}
