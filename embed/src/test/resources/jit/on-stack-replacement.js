test('a long loop is replaced without being asked', () => {
  function spin() {
    let up = 0;
    let down = 0;
    do {
      up = (up + 1) % 1000;
      down = (down + 999) % 1000;
    } while (assertsTiers && %CurrentTier() !== 'compiled');
    return (up + down) % 1000;
  }
  assert.sameValue(spin(), 0);
  assertTiers(eventsOf('optimized', spin).some((e) => e.detail === 'LOOP hot loop'), 'no hot loop');
});

test('variables of every kind cross into the compiled loop', () => {
  const tiers = [];
  function run() {
    let int = 0, double = 0.5, text = '', flag = false, captured = 0;
    const read = () => captured;
    for (let i = 0; i < 10; i++) {
      tiers.push(%CurrentTier());
      int += i; double *= 2; text += i; flag = !flag; captured++;
      if (i % 5 === 4) %OptimizeOsr();
    }
    return `${int} ${double} ${text} ${flag} ${read()}`;
  }
  assert.sameValue(run(), '45 512 0123456789 false 10');
  assertTier(tiers[4], 'interpreted');
  assertTier(tiers[6], 'compiled');
});

test('an inner loop hands over the loops around it', () => {
  const tiers = [];
  function run() {
    let total = 0;
    outer: for (let i = 0; i < 6; i++) {
      for (let j = 0; j < 6; j++) {
        if (j > i) continue outer;
        if (i === 5 && j === 3) break outer;
        total += i * j;
        if (i * j === 4) %OptimizeOsr();
        tiers[10 * i + j] = %CurrentTier();
      }
    }
    return total;
  }
  assert.sameValue(run(), 80);
  assertTier(tiers[21], 'interpreted');
  assertTier(tiers[43], 'compiled');
});

test('a loop in a try block keeps its catch and finally', () => {
  const log = [];
  let tier;
  function check(i) { if (i === 8) throw new RangeError('eight'); }
  function run() {
    let i = 0;
    try {
      for (; ; i++) {
        if (i % 5 === 2) %OptimizeOsr();
        tier = %CurrentTier();
        check(i);
      }
    } catch (error) {
      log.push(error.message, i);
    } finally {
      log.push('finally');
    }
  }
  run();
  assert.sameValue(log.join(), 'eight,8,finally');
  assertTier(tier, 'compiled');
});

test('a loop in a finally block keeps the pending return', () => {
  let tier;
  function run() {
    try {
      return 'pending';
    } finally {
      for (let i = 0; i < 8; i++) {
        if (i % 4 === 2) %OptimizeOsr();
        tier = %CurrentTier();
      }
    }
  }
  assert.sameValue(run(), 'pending');
  assertTier(tier, 'compiled');
});

test('a for-of loop still closes its iterator', () => {
  let closed = 0, tier;
  function* naturals() {
    try { for (let n = 0; ; n++) yield n; } finally { closed++; }
  }
  function run() {
    for (const n of naturals()) {
      if (n % 4 === 2) %OptimizeOsr();
      tier = %CurrentTier();
      if (n === 9) return n;
    }
  }
  assert.sameValue(run(), 9);
  assert.sameValue(closed, 1);
  assertTier(tier, 'compiled');
});

test('a loop in a generator suspends from compiled code', () => {
  let tier;
  function* sums() {
    let total = 0;
    for (let round = 0; round < 3; round++) {
      for (let i = 0; i < 8; i++) {
        if (i % 4 === 2) %OptimizeOsr();
        total += i;
        tier = %CurrentTier();
      }
      total += yield total;
    }
  }
  const generator = sums();
  assert.sameValue(generator.next().value, 28);
  assertTier(tier, 'compiled');
  assert.sameValue(generator.next(0.5).value, 56.5);
  assert.sameValue(generator.next(1).value, 85.5);
  assert.sameValue(generator.next(1).done, true);
});

test('a loop in an async function goes on after an await', () => {
  let tier, result;
  async function run() {
    let total = await 1;
    for (let i = 0; i < 8; i++) {
      if (i % 4 === 2) %OptimizeOsr();
      total += i;
      tier = %CurrentTier();
    }
    return total + await 100;
  }
  run().then((value) => { result = value; });
  runJobs();
  assert.sameValue(result, 129);
  assertTier(tier, 'compiled');
});

test('a replaced loop can be left again', () => {
  function run() {
    let power = 1;
    for (let i = 0; i < 40; i++) {
      if (i === 2 || i === 3) %OptimizeOsr();
      power += power;
    }
    return power;
  }
  assert.sameValue(run(), 2 ** 40);
  assertDeoptimized(run, 'int overflow');
});
