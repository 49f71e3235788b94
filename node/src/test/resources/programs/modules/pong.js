module.exports = { sawOfPing: { ...require('./ping') }, isMain: require.main === module };
