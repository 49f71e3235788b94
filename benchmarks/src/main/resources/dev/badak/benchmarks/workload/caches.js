// One load of `weight`, which meets 1,024 objects of as many shapes as `prepare` is asked for.
const items = [];

function total(list) {
  let sum = 0;
  for (let i = 0; i < list.length; i++) sum += list[i].weight;
  return sum;
}

globalThis.prepare = function (shapes) {
  // Each kind has a property of its own, and holds `weight` at one of three offsets.
  const sources = Array.from({ length: shapes }, (_, kind) => {
    const padding = ['', '"a": 0,', '"a": 0, "b": 0,'][kind % 3];
    return `{${padding} "weight": 3, "kind${kind}": 0}`;
  });
  for (let i = 0; i < 1024; i++) items.push(JSON.parse(sources[i % shapes]));
};

globalThis.hot = [total];

globalThis.run = function () {
  const sum = total(items);
  if (sum !== 3 * 1024) throw new Error(`wrong result: ${sum}`);
};
