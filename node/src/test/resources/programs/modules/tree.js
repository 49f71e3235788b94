// Writes the files of a test into the working directory, and helps to print what came of them.
const fs = require('fs');
const { createRequire } = require('module');

const root = process.cwd();
const hideRoot = (text) => text.replaceAll(root, '');
const show = (label, value) => console.log(label, typeof value === 'string' ? hideRoot(value) : value);

exports.write = (files) => {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(`${root}/${name}`.replace(/\/[^/]*$/, ''), { recursive: true });
    fs.writeFileSync(name, typeof content === 'string' ? content : JSON.stringify(content));
  }
};
exports.root = root;
exports.require = createRequire(`${root}/`);
exports.attempt = (label, body) => {
  try {
    show(label, body());
  } catch (error) {
    show(label, error.code ?? error.name);
  }
};
exports.attemptAsync = (label, promise) =>
  promise.then((value) => show(label, value), (error) => show(label, error.code ?? error.name));
