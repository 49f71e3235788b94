// Watchers. Each step waits for the event that it causes, so none depends on timing.
'use strict';

const { once } = require('events');
const fs = require('fs');

/** Makes a change, and gives the type of the first event for a name. */
function eventFor(watcher, name, change) {
  return new Promise(resolve => {
    watcher.on('change', (type, filename) => filename === name && resolve(`${type} ${name}`));
    change();
  });
}

async function main() {
  fs.mkdirSync('root/old', { recursive: true });
  fs.writeFileSync('root/file', '');

  const flat = fs.watch('root', { ignore: '*.log' });
  flat.on('change', (type, name) => name.endsWith('.log') && console.log('not ignored'));
  fs.writeFileSync('root/x.log', '');
  console.log(await eventFor(flat, 'file', () => fs.appendFileSync('root/file', 'x')));
  console.log(await eventFor(flat, 'é', () => fs.writeFileSync('root/é', '')));
  flat.close();
  await once(flat, 'close');

  const tree = fs.watch('root', { recursive: true });
  console.log(await eventFor(tree, 'old/a', () => fs.writeFileSync('root/old/a', '')));
  console.log(await eventFor(tree, 'new/b', () => fs.mkdirSync('root/new/b', { recursive: true })));
  console.log(await eventFor(tree, 'new/b/c', () => fs.writeFileSync('root/new/b/c', '')));
  tree.close();

  const controller = new AbortController();
  const events = fs.promises.watch('root/file', { signal: controller.signal });
  const first = events.next();
  fs.appendFileSync('root/file', 'y');
  console.log((await first).value);
  controller.abort();
  console.log(await events.next().catch(error => error.name));

  const polling = fs.watchFile('later', { interval: 5 }, () => {});
  const changes = [() => {}, () => fs.renameSync('root/file', 'later'), () => fs.rmSync('later')];
  for (const change of changes) {
    change();
    const [now, before] = await once(polling, 'change');
    console.log(before.size, now.size);
  }
  fs.unwatchFile('later');

  try {
    fs.watch('missing');
  } catch (error) {
    console.log(error.message, error.filename);
  }
  fs.watch('root').unref();
}

main();
