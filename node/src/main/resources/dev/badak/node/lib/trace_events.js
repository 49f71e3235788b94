// node:trace_events. No category is ever enabled.
'use strict';

exports.getEnabledCategories = function getEnabledCategories() {};
require('internal/missing').declareMissing(exports, 'trace_events', 'createTracing');
