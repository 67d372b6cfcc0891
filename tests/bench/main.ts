// npm run bench -- [suite …] [--flag value …]
import { runSuites } from '../support/suites';

await runSuites(import.meta.dirname, '.bench.ts');
