import { hoisted, variable, constant } from './cycle.js';
export const seen = [hoisted(), variable];
try {
  seen.push(constant);
} catch (thrown) {
  seen.push(thrown.name);
}
