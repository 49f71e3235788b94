// `util.parseArgs`: the arguments are cut into tokens, which are then checked and gathered.
'use strict';

const errors = require('binding/errors');

const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);
const misuse = (kind, message) => errors.typeError(`ERR_PARSE_ARGS_${kind}`, message);

function programArguments() {
  const isInline = process.execArgv.some((flag) => /^(-e|-p|-pe|--eval|--print)(=|$)/.test(flag));
  return process.argv.slice(isInline ? 1 : 2);
}

function checkDeclaration(name, declaration) {
  const path = `options.${name}`;
  errors.requireObject(path, declaration);
  const type = own(declaration, 'type');
  if (type !== 'string' && type !== 'boolean') {
    throw errors.invalidType(`${path}.type`, "('string|boolean')", type);
  }
  if (Object.hasOwn(declaration, 'short') &&
      errors.requireString(`${path}.short`, declaration.short).length !== 1) {
    throw errors.invalidValue(`${path}.short`, declaration.short, 'must be a single character');
  }
  if (Object.hasOwn(declaration, 'multiple')) {
    errors.requireBoolean(`${path}.multiple`, declaration.multiple);
  }
  const usual = own(declaration, 'default');
  if (usual === undefined) return;
  const check = type === 'string' ? errors.requireString : errors.requireBoolean;
  if (own(declaration, 'multiple')) {
    errors.requireArray(`${path}.default`, usual);
    usual.forEach((item, i) => check(`${path}.default[${i}]`, item));
  } else {
    check(`${path}.default`, usual);
  }
}

function tokenize(args, options) {
  const tokens = [];
  const setting = (name, key) => own(own(options, name) ?? {}, key);
  const takesValue = (name) => setting(name, 'type') === 'string';
  const longName = (letter) =>
    Object.keys(options).find((name) => setting(name, 'short') === letter) ?? letter;
  let next = 0;

  function addOption(index, name, rawName, attached) {
    const isSeparate = attached === undefined && takesValue(name) && next < args.length;
    const value = isSeparate ? args[next++] : attached;
    const inlineValue = value === undefined ? undefined : !isSeparate;
    tokens.push({ kind: 'option', name, rawName, index, value, inlineValue });
  }

  let isOver = false;
  while (next < args.length) {
    const index = next++;
    const word = args[index];
    if (isOver || !(word.length > 1 && word[0] === '-')) {
      tokens.push({ kind: 'positional', index, value: word });
    } else if (word === '--') {
      tokens.push({ kind: 'option-terminator', index });
      isOver = true;
    } else if (word[1] === '-') {
      const equals = word.indexOf('=', 3);
      const rawName = equals < 0 ? word : word.slice(0, equals);
      addOption(index, rawName.slice(2), rawName, equals < 0 ? undefined : word.slice(equals + 1));
    } else {
      for (let i = 1; i < word.length; i++) {
        const name = longName(word[i]);
        const attached = takesValue(name) && i + 1 < word.length ? word.slice(i + 1) : undefined;
        addOption(index, name, `-${word[i]}`, attached);
        if (attached !== undefined) break;
      }
    }
  }
  return tokens;
}

function checkUse({ name, rawName, value, inlineValue }, declaration, allowPositionals) {
  if (declaration === undefined) {
    const hint = '. To specify a positional argument starting with a \'-\', place it at the end ' +
      `of the command after '--', as in '-- ${JSON.stringify(rawName)}`;
    throw misuse('UNKNOWN_OPTION', `Unknown option '${rawName}'${allowPositionals ? hint : ''}`);
  }
  const short = own(declaration, 'short');
  const spelling = `${short ? `-${short}, ` : ''}--${name}`;
  if (declaration.type === 'boolean' && value !== undefined) {
    throw misuse('INVALID_OPTION_VALUE', `Option '${spelling}' does not take an argument`);
  } else if (declaration.type === 'string' && typeof value !== 'string') {
    throw misuse('INVALID_OPTION_VALUE', `Option '${spelling} <value>' argument missing`);
  } else if (inlineValue === false && value.length > 1 && value[0] === '-') {
    const alternative = rawName.startsWith('--') ? '' : ` or '${rawName}-XYZ'`;
    throw misuse('INVALID_OPTION_VALUE', `Option '${rawName}' argument is ambiguous.\n` +
      `Did you forget to specify the option argument for '${rawName}'?\n` +
      `To specify an option argument starting with a dash use '--${name}=-XYZ'${alternative}.`);
  }
}

function parseArgs(config = {}) {
  const flag = (name, usual) => errors.requireBoolean(name, own(config, name) ?? usual);
  const args = errors.requireArray('args', own(config, 'args') ?? programArguments());
  const strict = flag('strict', true);
  const allowPositionals = flag('allowPositionals', !strict);
  const returnsTokens = flag('tokens', false);
  const allowNegative = flag('allowNegative', false);
  const options = errors.requireObject('options', own(config, 'options') ?? {});
  for (const [name, declaration] of Object.entries(options)) checkDeclaration(name, declaration);

  const tokens = tokenize(args, options);
  const values = { __proto__: null };
  const positionals = [];

  function store(token) {
    const isNegated = allowNegative && token.value === undefined && token.name.startsWith('no-');
    const negated = isNegated ? own(options, token.name.slice(3)) : undefined;
    if (strict) {
      const fallback = negated?.type === 'boolean' ? negated : undefined;
      checkUse(token, own(options, token.name) ?? fallback, allowPositionals);
    }
    if (isNegated) token.name = token.name.slice(3);
    if (token.name === '__proto__') return;
    const value = token.value ?? !isNegated;
    if (own(own(options, token.name) ?? {}, 'multiple')) (values[token.name] ??= []).push(value);
    else values[token.name] = value;
  }

  for (const token of tokens) {
    if (token.kind === 'option') {
      store(token);
    } else if (token.kind === 'positional') {
      if (!allowPositionals) {
        throw misuse('UNEXPECTED_POSITIONAL',
          `Unexpected argument '${token.value}'. This command does not take positional arguments`);
      }
      positionals.push(token.value);
    }
  }
  for (const [name, declaration] of Object.entries(options)) {
    const usual = own(declaration, 'default');
    if (usual !== undefined && name !== '__proto__') values[name] ??= usual;
  }
  return returnsTokens ? { values, positionals, tokens } : { values, positionals };
}

module.exports = { parseArgs };
