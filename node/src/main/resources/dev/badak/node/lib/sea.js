// node:sea. A program is never a single executable.
'use strict';

const { declareMissing } = require('internal/missing');

exports.isSea = () => false;
declareMissing(exports, 'sea', 'getAsset getAssetAsBlob getAssetKeys getRawAsset');
