const { log } = console;
const attempt = (body) => { try { log(body()); } catch (error) { log(error.code, error.name); } };

log(require('./modules/ping'), require('./modules/pong'));
log(require('./modules/data'), require('./modules/data.json') === require('./modules/../modules/data'));
log(require('./modules/with-index'), require('./modules/with-main'));
log(require('./modules/twin'), require('./modules/twin/'));
log(require.main === module, module.id, module.loaded, module.children.map((child) => child.loaded));
log(require.resolve('./modules/twin') === `${__dirname}/modules/twin.js`, require.resolve('fs'));

const first = require('./modules/data');
delete require.cache[require.resolve('./modules/data')];
log(first === require('./modules/data'));

// A module that throws is not cached, so it runs again.
attempt(() => require('./modules/throws'));
attempt(() => require('./modules/throws'));
attempt(() => require('./modules/absent'));
attempt(() => require('absent-package'));
attempt(() => require('node:absent'));
attempt(() => require(''));
attempt(() => require(1));
