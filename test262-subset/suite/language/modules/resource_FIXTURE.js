export let open = true;
await using resource = { [Symbol.asyncDispose]: async () => (open = await false) };
