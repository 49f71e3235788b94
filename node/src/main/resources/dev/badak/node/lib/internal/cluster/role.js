// What the rest of the runtime needs to know of `cluster`, without loading it.
'use strict';

module.exports = {
  /** Undefined in the primary. */
  workerId: undefined,

  /**
   * In a worker, `share(owner, place, callback)` asks the primary for a handle at a place, and
   * calls back with a status and the handle.
   */
  share: null,
};
