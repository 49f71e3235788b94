exports.early = true;
require('./pong');
exports.late = true;
