import { type Part, slot } from '../ui/slot';

export default slot(import.meta.glob<Part>('../**/*.section.tsx'));
