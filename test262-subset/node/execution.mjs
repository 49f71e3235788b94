// One run of one test, in a context of its own.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import vm from 'node:vm';
import { Agents } from './agents.mjs';

const timeout = 10_000;

function createRealm(print, agents) {
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  const $262 = Object.assign(vm.runInContext('({})', context), {
    global: context,
    createRealm: () => createRealm(print, agents).$262,
    evalScript: (text) => vm.runInContext(text, context),
    detachArrayBuffer: (buffer) => void structuredClone(buffer, { transfer: [buffer] }),
    gc: () => globalThis.gc(),
    agent: agents.api,
  });
  for (const [name, value] of Object.entries({ print, $262 })) {
    Object.defineProperty(context, name, { value, writable: true, configurable: true });
  }
  return context;
}

function installTemporal(context, file) {
  vm.runInContext(readFileSync(file, 'utf8'), context, file);
  vm.runInContext('globalThis.Temporal = temporal.Temporal; Date.prototype.toTemporalInstant = temporal.toTemporalInstant;', context);
}

class Modules {
  #known = new Map();
  #context;

  constructor(context) {
    this.#context = context;
  }

  load(file, attributes, text = readFileSync(file, 'utf8')) {
    if (!this.#known.has(file)) {
      const options = { context: this.#context, identifier: file };
      const parseJson = () => this.#context.JSON.parse(text);
      this.#known.set(
        file,
        attributes.type === 'json'
          ? new vm.SyntheticModule(['default'], function () { this.setExport('default', parseJson()); }, options)
          : new vm.SourceTextModule(text, { ...options, importModuleDynamically: this.importer(file) }),
      );
    }
    return this.#known.get(file);
  }

  link(module) {
    module.linked ??= module.status !== 'unlinked' || module.link((specifier, from, { attributes }) =>
      this.load(join(dirname(from.identifier), specifier), attributes));
    return module.linked;
  }

  importer(file) {
    return async (specifier, referrer, attributes) => {
      const module = this.load(join(dirname(file), specifier), attributes);
      await this.link(module);
      await module.evaluate();
      return module;
    };
  }
}

// Resolves to the reason why the test failed, or to undefined.
export async function execute(harness, file, text, { flags, includes, phase, type, polyfill }) {
  const printed = [];
  const agents = new Agents();
  const context = createRealm((message) => void printed.push(String(message)), agents);
  const modules = new Modules(context);
  const async = flags.includes('async');
  const prelude = flags.includes('raw') ? [] : ['assert.js', 'sta.js', ...(async ? ['doneprintHandle.js'] : [])];
  let reached = 'harness';
  try {
    if (polyfill !== undefined) installTemporal(context, polyfill);
    for (const name of [...prelude, ...includes]) {
      vm.runInContext(readFileSync(join(harness, name), 'utf8'), context, name);
    }
    reached = 'parse';
    if (flags.includes('module')) {
      const module = modules.load(file, {}, text);
      reached = 'resolution';
      await modules.link(module);
      reached = 'runtime';
      await module.evaluate();
    } else {
      const script = new vm.Script(text, { filename: file, importModuleDynamically: modules.importer(file) });
      reached = 'runtime';
      script.runInContext(context, { timeout });
    }
    if (phase !== undefined) return `expected a ${type} in the ${phase} phase`;
    if (!async) return undefined;
    const verdict = () => printed.find((line) => line.startsWith('Test262:AsyncTest'));
    for (const end = Date.now() + timeout; verdict() === undefined && Date.now() < end; ) {
      await nextTurn();
    }
    return verdict() === 'Test262:AsyncTestComplete' ? undefined : (verdict() ?? 'never finished');
  } catch (thrown) {
    return reached === phase && thrown?.constructor?.name === type ? undefined : `${reached}: ${String(thrown)}`;
  } finally {
    await agents.stop();
  }
}
