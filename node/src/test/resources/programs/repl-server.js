const repl = require('repl');
const { PassThrough } = require('stream');

function session(options, lines, prepare) {
  const [input, output] = [new PassThrough(), new PassThrough({ encoding: 'utf8' })];
  const server = repl.start({ input, output, prompt: '$ ', ...options });
  prepare?.(server);
  input.end(lines);
  return new Promise((resolve) => server.on('exit', () => resolve(console.log(output.read()))));
}

async function main() {
  await session({}, 'given + 1\nvar own = os.EOL\nconsole.log("here")\n.greet you\n.clear\ntypeof own\n', (server) => {
    server.context.given = 1;
    server.complete('Math.ab', (error, [names, start]) => console.log(names, start));
    server.defineCommand('greet', function (name) {
      this.output.write(`hello ${name}\n`);
      this.displayPrompt();
    });
  });
  console.log(typeof own);
  await session({ ignoreUndefined: true, replMode: repl.REPL_MODE_STRICT }, 'let a\nundeclared = 1\n');
  await session({
    writer: (value) => `<${value}>`,
    eval: (code, context, name, done) =>
      code.includes(';') ? done(null, code.split('\n').join('')) : done(new repl.Recoverable(new Error())),
  }, 'a\nb;\n');
}
main();
