throw new RangeError('once');
