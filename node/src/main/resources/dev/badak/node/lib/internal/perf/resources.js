// Entries that time a fetch: https://w3c.github.io/resource-timing/
'use strict';

const { PerformanceEntry, createEntry, defineEntry } = require('internal/perf/entry');
const { announce, kept } = require('internal/perf/timeline');
const { requireArguments } = require('internal/web/interface');
const { setImmediate } = require('timers');

/** What the standard counts for headers, whatever their real size. */
const HEADER_SIZE = 300;

let capacity = 250;

/** Entries that found the buffer full. Listeners get a chance to make room for them. */
const overflow = [];

function fieldsOf(timing, cacheMode) {
  const connection = timing.finalConnectionTimingInfo;
  const transferSizes = { local: 0, validated: HEADER_SIZE };
  return {
    nextHopProtocol: connection?.ALPNNegotiatedProtocol,
    workerStart: timing.finalServiceWorkerStartTime,
    redirectStart: timing.redirectStartTime,
    redirectEnd: timing.redirectEndTime,
    fetchStart: timing.postRedirectStartTime,
    domainLookupStart: connection?.domainLookupStartTime,
    domainLookupEnd: connection?.domainLookupEndTime,
    connectStart: connection?.connectionStartTime,
    connectEnd: connection?.connectionEndTime,
    secureConnectionStart: connection?.secureConnectionStartTime,
    requestStart: timing.finalNetworkRequestStartTime,
    responseStart: timing.finalNetworkResponseStartTime,
    responseEnd: timing.endTime,
    transferSize: transferSizes[cacheMode] ?? timing.encodedBodySize + HEADER_SIZE,
    encodedBodySize: timing.encodedBodySize,
    decodedBodySize: timing.decodedBodySize,
  };
}

class PerformanceResourceTiming extends PerformanceEntry {}
defineEntry(PerformanceResourceTiming, [
  'initiatorType',
  ...Object.keys(fieldsOf({})),
  'deliveryType',
  'responseStatus',
]);

function drainOverflow() {
  while (overflow.length > 0) {
    if (kept.resource.length >= capacity) {
      require('binding/performance').performance.dispatchEvent(
        new Event('resourcetimingbufferfull'),
      );
    }
    const room = capacity - kept.resource.length;
    if (room > 0) kept.resource.push(...overflow.splice(0, room));
    else overflow.length = 0;
  }
}

module.exports = {
  PerformanceResourceTiming,

  markResourceTiming(
    timing,
    name,
    initiatorType,
    _global,
    cacheMode,
    _body,
    responseStatus,
    deliveryType = '',
  ) {
    const entry = createEntry(PerformanceResourceTiming, {
      name,
      entryType: 'resource',
      startTime: timing.startTime,
      duration: timing.endTime - timing.startTime,
      initiatorType,
      ...fieldsOf(timing, cacheMode),
      deliveryType,
      responseStatus,
    });
    announce(entry);
    if (overflow.length === 0 && kept.resource.length < capacity) kept.resource.push(entry);
    else if (overflow.push(entry) === 1) setImmediate(drainOverflow);
    return entry;
  },

  setResourceTimingBufferSize(maxSize) {
    requireArguments(arguments.length, 'maxSize');
    capacity = maxSize >>> 0;
  },
};
