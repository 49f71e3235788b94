module.exports = 'main, beside ' + require('../../with-index');
