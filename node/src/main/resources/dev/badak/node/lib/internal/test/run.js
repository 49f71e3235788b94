// run(): finds test files, runs them, and streams their events.
'use strict';

const errors = require('binding/errors');
const fs = require('fs');
const { limitsOf } = require('internal/test/attempt');
const { failure } = require('internal/test/failure');
const { Tally } = require('internal/test/report');
const { flagsFor, settingsOf } = require('internal/test/settings');
const path = require('path');
const process = require('process');
const { Readable } = require('stream');

const { requireArray, requireBoolean, requireInteger, requireObject, requireString } = errors;

const DEFAULT_PATTERN = '**/{test,test/**/*,test-*,*[._-]test}.{js,mjs,cjs}';

function findFiles(patterns, cwd) {
  const exclude = (name) => path.basename(name) === 'node_modules';
  const isFile = (name) =>
    fs.statSync(path.resolve(cwd, name), { throwIfNoEntry: false })?.isFile();
  const found = (patterns.length > 0 ? patterns : [DEFAULT_PATTERN]).flatMap((pattern) => {
    if (isFile(pattern)) return pattern;
    if (/[*?[{(]/.test(pattern)) return fs.globSync(pattern, { cwd, exclude }).filter(isFile);
    if (fs.existsSync(path.resolve(cwd, pattern))) return pattern;
    throw errors.error('ERR_TEST_FILE_NOT_FOUND', `Could not find '${pattern}'`);
  });
  return [...new Set(found)].sort();
}

function chooseFiles({ files, globPatterns, shard }, cwd) {
  if (files && globPatterns?.length > 0) {
    const problem = "is not supported when specifying 'options.files'";
    throw errors.invalidValue('options.globPatterns', globPatterns, problem);
  }
  const all =
    files === undefined
      ? findFiles(requireArray('options.globPatterns', globPatterns ?? []), cwd)
      : requireArray('options.files', files);
  if (shard === undefined) return all;
  const total = requireInteger(
    'options.shard.total',
    requireObject('options.shard', shard).total,
    1,
  );
  const index = requireInteger('options.shard.index', shard.index, 1, total);
  return all.filter((_, position) => position % total === index - 1);
}

function workerCount(concurrency) {
  if (concurrency === true) return Math.max(require('os').availableParallelism() - 1, 1);
  return requireInteger('options.concurrency', concurrency || 1, 1, 2 ** 32 - 1);
}

/** The runner's own flags, without those that make it a runner. */
function inheritedFlags() {
  const takesValue =
    /^--test-(?!only$|force-exit$|update-snapshots$)[^=]*$|^(-[ep]|-pe|--eval|--print)$/;
  return process.execArgv.filter(
    (flag, index, all) =>
      !/^--(test(-|$)|eval=)/.test(flag) &&
      !takesValue.test(flag) &&
      !takesValue.test(all[index - 1]),
  );
}

/** Files run side by side, but each one's events wait until those before it have finished. */
async function runInProcesses(files, launch, workers, sink) {
  const { runFile } = require('internal/test/file');
  const tally = new Tally((event) => sink.send(event));
  const jobs = files.map((name) => ({ name, events: [], isDone: false }));
  let reporting = 0;
  const flush = () => {
    for (; reporting < jobs.length; reporting++) {
      for (const [type, data] of jobs[reporting].events.splice(0)) tally.send(type, data);
      if (!jobs[reporting].isDone) return;
    }
  };
  for (const name of files) {
    const file = path.resolve(launch.cwd, name);
    tally.send('test:enqueue', { nesting: 0, name, type: 'test', line: 1, column: 1, file });
  }
  const waiting = jobs.values();
  const work = async (_, index) => {
    for (const job of waiting) {
      await runFile(job.name, launch, index + 1, (...event) => {
        job.events.push(event);
        flush();
      });
      job.isDone = true;
      flush();
    }
  };
  await Promise.all(Array.from({ length: Math.min(workers, jobs.length) }, work));
  tally.conclude([]);
  await sink.end(tally.success);
}

async function runInThisProcess(files, { cwd, signal }, settings, sink) {
  const root = new (require('internal/test/harness').Root)(settings, sink);
  for (const name of files) {
    root.entryFile = path.resolve(cwd, name);
    try {
      await import(require('url').pathToFileURL(root.entryFile).href);
    } catch (thrown) {
      root.subtest([name]);
      root.children.at(-1).fail(failure(thrown, 'testCodeFailure'));
    }
  }
  signal?.addEventListener('abort', () => root.cancelChildren());
  root.start();
  if (signal?.aborted) root.cancelChildren();
}

/** Checks the options, and returns a function that runs the tests and reports to a sink. */
function prepare(options) {
  const { argv = [], cwd = process.cwd(), env = process.env, execArgv = [] } = options;
  for (const feature of [
    'coverage',
    'globalSetupPath',
    'inspectPort',
    'randomize',
    'rerunFailuresFilePath',
    'watch',
  ]) {
    if (options[feature]) throw errors.unsupported(`the test runner's option ${feature}`);
  }
  for (const name of ['forceExit', 'only'])
    requireBoolean(`options.${name}`, options[name] ?? false);
  const isolation = options.isolation ?? 'process';
  if (isolation !== 'process' && isolation !== 'none') {
    throw errors.invalidValue('options.isolation', isolation, "must be one of: 'process', 'none'");
  }
  const settings = settingsOf(options);
  const launch = {
    argv: requireArray('options.argv', argv),
    cwd: requireString('options.cwd', cwd),
    env: requireObject('options.env', env),
    execArgv: [
      ...inheritedFlags(),
      ...flagsFor(settings),
      ...requireArray('options.execArgv', execArgv),
    ],
    signal: limitsOf(options).signal,
  };
  const files = chooseFiles(options, cwd);
  const workers = workerCount(options.concurrency);
  return (sink) =>
    isolation === 'none'
      ? runInThisProcess(files, launch, settings, sink)
      : runInProcesses(files, launch, workers, sink);
}

class TestsStream extends Readable {
  constructor() {
    super({ objectMode: true, read() {} });
  }
}

function run(options = {}) {
  const { setup } = requireObject('options', options);
  if (setup !== undefined) errors.requireFunction('options.setup', setup);
  const start = prepare(options);
  const stream = new TestsStream();
  const sink = {
    send(event) {
      stream.emit(event.type, event.data);
      stream.push(event);
    },
    end: () => stream.push(null),
  };
  (async () => {
    await setup?.(stream);
    await start(sink);
  })().catch((error) => stream.destroy(error));
  return stream;
}

module.exports = { prepare, run };
