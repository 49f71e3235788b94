const {
  PerformanceObserver,
  createHistogram,
  monitorEventLoopDelay,
  timerify,
} = require('perf_hooks');

const codeOf = (fn) => {
  try {
    fn();
  } catch (error) {
    return error.code;
  }
};
console.log(performance.eventLoopUtilization(), performance.nodeTiming.loopStart);
console.log(performance instanceof Performance, performance instanceof EventTarget);

const observer = new PerformanceObserver((list) => {
  console.log(list.getEntries().map((entry) => `${entry.entryType} ${entry.name}`));
  observer.disconnect();
});
observer.observe({ entryTypes: ['measure', 'function'] });
console.log(performance.mark('a', { startTime: 2, detail: { n: 1 } }));
performance.mark('b', { startTime: 5 });
console.log(performance.measure('a to b', 'a', 'b').toJSON());
console.log(performance.measure('before b', { end: 'b', duration: 1 }).startTime);
console.log(
  codeOf(() => performance.measure('x', 'unset')),
  codeOf(() => performance.mark('x', { startTime: -1 })),
);
performance.clearMarks('a');
console.log(performance.getEntriesByType('mark').length, performance.getEntries().length);

const calls = createHistogram();
console.log(
  timerify(
    function double(x) {
      return 2 * x;
    },
    { histogram: calls },
  )(4),
  calls.count,
);

const histogram = createHistogram();
for (const value of [5, 12345, 100000n, 7, 7, 2 ** 40]) histogram.record(value);
const { min, max, mean, stddev, percentiles } = histogram;
console.log(min, max, Math.round(mean), Math.round(stddev), percentiles, histogram.percentile(60));
console.log(codeOf(() => histogram.record(0)));

const delay = monitorEventLoopDelay({ resolution: 1 });
console.log(delay.enable(), delay.enable());
const poll = setInterval(() => {
  if (delay.count === 0 || performance.nodeTiming.idleTime === 0) return;
  clearInterval(poll);
  const { utilization } = performance.eventLoopUtilization();
  console.log(delay.disable(), delay.min > 0, utilization > 0 && utilization < 1);
}, 5);
