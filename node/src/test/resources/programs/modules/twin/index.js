module.exports = 'the directory';
