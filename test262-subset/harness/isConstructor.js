// Whether the value has [[Construct]], found without running it.

function isConstructor(value) {
  if (typeof value !== 'function') return false;
  const probe = new Proxy(value, { construct: () => ({}) });
  try {
    new probe();
    return true;
  } catch {
    return false;
  }
}
