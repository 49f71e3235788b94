// A bank that validates transfers and rolls back: error classes, causes, rethrowing and finally.
'use strict';

let seed = 1;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

class ValidationError extends Error {
  constructor(field, problem) {
    super(`${field} ${problem}`);
    this.name = 'ValidationError';
    this.field = field;
  }
}

class Overdraft extends Error {
  constructor(missing) {
    super(`short by ${missing}`);
    this.name = 'Overdraft';
    this.missing = missing;
  }
}

/** Thrown to abandon a transfer; it is no error and has no stack. */
const CONFLICT = Symbol('conflict');

function validate(request, accounts) {
  if (typeof request.amount !== 'number') throw new ValidationError('amount', 'is not a number');
  if (request.amount <= 0) throw new RangeError(`cannot transfer ${request.amount}`);
  if (request.to.id >= accounts) throw new ValidationError('to', 'is unknown');
}

class Bank {
  constructor(accounts) {
    this.balances = new Array(accounts).fill(1000);
    this.journal = [];
    this.transactions = 0;
  }

  adjust(id, amount) {
    if (random(12) === 0) throw CONFLICT;
    const balance = this.balances[id];
    if (balance + amount < 0) throw new Overdraft(-amount - balance);
    this.journal.push({ id, balance });
    this.balances[id] = balance + amount;
  }

  atomically(work) {
    try {
      work();
    } catch (reason) {
      for (const entry of this.journal.reverse()) this.balances[entry.id] = entry.balance;
      throw reason;
    } finally {
      this.journal.length = 0;
      this.transactions++;
    }
  }

  transfer(request) {
    validate(request, this.balances.length);
    for (;;) {
      try {
        return this.atomically(() => {
          this.adjust(request.to.id, request.amount);
          this.adjust(request.from.id, -request.amount);
        });
      } catch (reason) {
        if (reason !== CONFLICT) throw new Error('transfer refused', { cause: reason });
      }
    }
  }
}

function randomRequest(accounts) {
  const fault = random(40);
  return {
    from: { id: random(accounts) },
    to: fault === 0 ? null : { id: random(accounts + 2) },
    amount: fault === 1 ? 'ten' : random(400) - 8,
  };
}

globalThis.run = function () {
  seed = 1;
  const bank = new Bank(100);
  const refused = { invalid: 0, range: 0, malformed: 0, missing: 0 };
  for (let i = 0; i < 25000; i++) {
    try {
      bank.transfer(randomRequest(100));
    } catch (error) {
      if (error instanceof ValidationError) refused.invalid += error.message.length;
      else if (error instanceof RangeError) refused.range++;
      else if (error instanceof TypeError) refused.malformed++;
      else if (error.cause instanceof Overdraft) refused.missing += error.cause.missing;
      else throw error;
    }
  }
  const money = bank.balances.reduce((sum, balance) => sum + balance);
  const result = `${money} ${bank.transactions} ${Object.values(refused).join(' ')}`;
  if (result !== '100000 27023 19785 554 588 521786') throw new Error(`wrong result: ${result}`);
};
