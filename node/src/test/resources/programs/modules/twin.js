module.exports = 'the file';
