// A short loop that asks, half way, to go on in compiled code.
globalThis.run = function () {
  const tiers = [];
  let sum = 0;
  for (let i = 0; i < 32; i++) {
    sum += i * i;
    if (i % 16 === 14) tiers.push(%CurrentTier());
    if (i === 15) %OptimizeOsr();
  }
  if (sum !== 10416 || tiers[0] !== 'interpreted' || tiers[1] !== 'compiled') {
    throw new Error(`wrong result: ${sum}, from a loop that was ${tiers.join(' and then ')}`);
  }
};
