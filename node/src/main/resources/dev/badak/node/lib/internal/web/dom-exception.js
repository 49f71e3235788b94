// DOMException, and the one subclass that has fields of its own.
'use strict';

const { brand, defineConstants, defineInterface, toDictionary } = require('internal/web/interface');

/** The constant and the name for each numeric code, from 1. Three codes have no name any more. */
const LEGACY_CODES = Object.entries({
  INDEX_SIZE_ERR: 'IndexSizeError',
  DOMSTRING_SIZE_ERR: null,
  HIERARCHY_REQUEST_ERR: 'HierarchyRequestError',
  WRONG_DOCUMENT_ERR: 'WrongDocumentError',
  INVALID_CHARACTER_ERR: 'InvalidCharacterError',
  NO_DATA_ALLOWED_ERR: null,
  NO_MODIFICATION_ALLOWED_ERR: 'NoModificationAllowedError',
  NOT_FOUND_ERR: 'NotFoundError',
  NOT_SUPPORTED_ERR: 'NotSupportedError',
  INUSE_ATTRIBUTE_ERR: 'InUseAttributeError',
  INVALID_STATE_ERR: 'InvalidStateError',
  SYNTAX_ERR: 'SyntaxError',
  INVALID_MODIFICATION_ERR: 'InvalidModificationError',
  NAMESPACE_ERR: 'NamespaceError',
  INVALID_ACCESS_ERR: 'InvalidAccessError',
  VALIDATION_ERR: null,
  TYPE_MISMATCH_ERR: 'TypeMismatchError',
  SECURITY_ERR: 'SecurityError',
  NETWORK_ERR: 'NetworkError',
  ABORT_ERR: 'AbortError',
  URL_MISMATCH_ERR: 'URLMismatchError',
  QUOTA_EXCEEDED_ERR: 'QuotaExceededError',
  TIMEOUT_ERR: 'TimeoutError',
  INVALID_NODE_TYPE_ERR: 'InvalidNodeTypeError',
  DATA_CLONE_ERR: 'DataCloneError',
});

const exceptions = brand('DOMException');
const quotas = brand('QuotaExceededError');

class DOMException {
  constructor(message = '', nameOrOptions = 'Error') {
    const hasOptions = typeof nameOrOptions === 'object' && nameOrOptions !== null;
    const { name = 'Error' } = hasOptions ? nameOrOptions : { name: nameOrOptions };
    // An instance is a real error, although the class does not inherit from Error.
    const self = Reflect.construct(Error, hasOptions ? [undefined, nameOrOptions] : [], new.target);
    exceptions.attach(self, { message: `${message}`, name: `${name}` });
    Error.captureStackTrace(self, new.target);
    return self;
  }

  get name() {
    return exceptions.of(this).name;
  }

  get message() {
    return exceptions.of(this).message;
  }

  get code() {
    const { name } = exceptions.of(this);
    return LEGACY_CODES.findIndex(entry => entry[1] === name) + 1;
  }
}
Object.setPrototypeOf(DOMException.prototype, Error.prototype);
defineInterface(DOMException);
defineConstants([DOMException, DOMException.prototype], LEGACY_CODES.map(entry => entry[0]), 1);

function toAmount(name, value) {
  if (value === undefined) return null;
  const amount = +value;
  if (!Number.isFinite(amount)) throw new TypeError(`options.${name} must be a finite number`);
  if (amount < 0) throw new RangeError(`options.${name} must not be negative`);
  return amount;
}

class QuotaExceededError extends DOMException {
  constructor(message = '', options = undefined) {
    super(message, 'QuotaExceededError');
    const given = toDictionary('options', options);
    const quota = toAmount('quota', given.quota);
    const requested = toAmount('requested', given.requested);
    if (quota !== null && requested !== null && requested < quota) {
      throw new RangeError('options.requested must not be less than options.quota');
    }
    quotas.attach(this, { quota, requested });
  }

  get quota() {
    return quotas.of(this).quota;
  }

  get requested() {
    return quotas.of(this).requested;
  }
}
defineInterface(QuotaExceededError);

module.exports = { DOMException, QuotaExceededError };
