// The deprecated `constants` module: those of `os`, `fs` and `crypto` in one object.
'use strict';

const { dlopen, errno, priority, signals } = require('os').constants;

module.exports = Object.freeze({
  ...dlopen,
  ...errno,
  ...priority,
  ...signals,
  ...require('fs').constants,
  ...require('internal/crypto/constants'),
});
