export * from './left_FIXTURE.js';
export * from './right_FIXTURE.js';
export * from './both_FIXTURE.js';
