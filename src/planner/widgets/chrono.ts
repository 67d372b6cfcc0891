export { parseDate } from 'chrono-node/en';
