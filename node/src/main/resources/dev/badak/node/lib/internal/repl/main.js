// The REPL of the command itself, set up from the environment.
'use strict';

const { REPLServer, REPL_MODE_SLOPPY, REPL_MODE_STRICT } = require('repl');

exports.start = () => {
  const { env } = process;
  process.stdout.write('Welcome to Badak.\nType ".help" for more information.\n');
  const server = new REPLServer({
    useGlobal: true,
    breakEvalOnSigint: true,
    terminal: Number(env.NODE_NO_READLINE) ? false : undefined,
    replMode: env.NODE_REPL_MODE?.trim() === 'strict' ? REPL_MODE_STRICT : REPL_MODE_SLOPPY,
    historySize: Number(env.NODE_REPL_HISTORY_SIZE) > 0 ? Number(env.NODE_REPL_HISTORY_SIZE) : 1000,
  });
  const file = env.NODE_REPL_HISTORY?.trim() ??
    require('path').join(require('os').homedir(), '.badak_repl_history');
  if (server.terminal) server.setupHistory(file);
  server.catchEveryError();
  server.on('exit', () => process.exit());
};
