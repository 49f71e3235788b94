/*---
esid: sec-regexp.prototype-%symbol.replace%
description: Global replacements keep their texts apart when they nest, throw or change nothing
---*/
assert.sameValue("a-b".replace(/-/g, "λ"), "aλb");
assert.sameValue("a-b-c".replace(/-/g, () => "x.y".replace(/\./g, "+")), "ax+ybx+yc");

assert.throws(Test262Error, () =>
  "1a2b".replace(/\d/g, (digit) => {
    if (digit === "2") throw new Test262Error();
    return "left over";
  }),
);
assert.sameValue("a-b".replace(/-/g, ""), "ab");

assert.sameValue("ab".replace(/^\s*|\s*$/g, ""), "ab");
assert.sameValue("ab ".replace(/^\s*|\s*$/g, ""), "ab");
assert.sameValue("abc".replace(/(?:)/g, (_, at) => (at === 2 ? "|" : "")), "ab|c");
