// npm run eval -- [suite …] [--flag value …]; see docs/evaluation.md
import { runSuites } from '../support/suites';
import { setUpDefaultModel } from './support/default-model';

if (process.argv.includes('--setup')) await setUpDefaultModel();
else await runSuites(import.meta.dirname, '.eval.ts');
