console.log('running');
throw new RangeError();
