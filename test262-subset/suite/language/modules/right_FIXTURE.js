import { log } from './left_FIXTURE.js';
log.push('right');
export { log } from './log_FIXTURE.js';
export const side = 'right';
