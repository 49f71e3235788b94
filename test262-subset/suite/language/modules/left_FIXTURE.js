import { log } from './log_FIXTURE.js';
log.push('left');
export * from './log_FIXTURE.js';
export const side = 'left';
export default 'left';
