// node:sqlite, which loads but is not supported.
'use strict';

const { declareMissing } = require('internal/missing');

exports.constants = {
  SQLITE_CHANGESET_OMIT: 0,
  SQLITE_CHANGESET_REPLACE: 1,
  SQLITE_CHANGESET_ABORT: 2,
};
declareMissing(exports, 'sqlite', 'DatabaseSync Session StatementSync backup');
