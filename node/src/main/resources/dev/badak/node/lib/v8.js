// The module `v8`: serialization, and the JVM's heap under V8's names.
'use strict';

const errors = require('binding/errors');
const { heapSizes, spaceSizes } = require('binding/heap');
const { defineLazy } = require('binding/lazy');
const { declareMissing } = require('internal/missing');

/** What the JVM does not count is zero. */
exports.getHeapStatistics = function getHeapStatistics() {
  const [used, held, limit] = heapSizes();
  return {
    total_heap_size: held,
    total_heap_size_executable: 0,
    total_physical_size: held,
    total_available_size: limit - used,
    used_heap_size: used,
    heap_size_limit: limit,
    malloced_memory: 0,
    peak_malloced_memory: 0,
    does_zap_garbage: 0,
    number_of_native_contexts: 1,
    number_of_detached_contexts: 0,
    total_global_handles_size: 0,
    used_global_handles_size: 0,
    external_memory: 0,
    total_allocated_bytes: 0,
  };
};

exports.getHeapSpaceStatistics = function getHeapSpaceStatistics() {
  return spaceSizes().map(([name, used, held]) => ({
    space_name: name.toLowerCase().replaceAll(' ', '_'),
    space_size: held,
    space_used_size: used,
    space_available_size: held - used,
    physical_space_size: held,
  }));
};

exports.isStringOneByteRepresentation = function isStringOneByteRepresentation(content) {
  return !/[^\0-\xff]/.test(errors.requireString('content', content));
};

for (const name of [
  'Serializer', 'Deserializer', 'DefaultSerializer', 'DefaultDeserializer', 'serialize',
  'deserialize',
]) {
  defineLazy(exports, name, () => require('internal/clone/serializer')[name]);
}

exports.startupSnapshot = declareMissing({ isBuildingSnapshot: () => false }, 'v8.startupSnapshot',
  'addDeserializeCallback addSerializeCallback setDeserializeMainFunction');
exports.promiseHooks =
  declareMissing({}, 'v8.promiseHooks', 'createHook onInit onBefore onAfter onSettled');

declareMissing(exports, 'v8', `
  cachedDataVersionTag getHeapSnapshot getHeapCodeStatistics getCppHeapStatistics
  setFlagsFromString takeCoverage stopCoverage writeHeapSnapshot queryObjects GCProfiler
  setHeapSnapshotNearHeapLimit setHeapProfileNearHeapLimit startCpuProfile startHeapProfile`);
