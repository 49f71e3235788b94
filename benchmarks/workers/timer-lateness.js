// How late 10 ms timers are while every thread of the pool computes pbkdf2: node timer-lateness.js,
// or the same with badak.
'use strict';

const { pbkdf2 } = require('crypto');

const DELAY = 10;
const WARM_UP = 100;
const SAMPLES = 500;
const JOBS = 8;

const lateness = [];
let isDone = false;

function keepBusy() {
  pbkdf2('password', 'salt', 100000, 64, 'sha512', (error) => {
    if (error) throw error;
    if (!isDone) keepBusy();
  });
}

function report(sorted) {
  const mean = sorted.reduce((a, b) => a + b) / sorted.length;
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(2);
  console.log(`late by ms: mean ${mean.toFixed(2)}, median ${at(0.5)}, p99 ${at(0.99)}, max ${at(1)}`);
}

function sample() {
  const start = performance.now();
  setTimeout(() => {
    lateness.push(Math.max(0, performance.now() - start - DELAY));
    isDone = lateness.length === WARM_UP + SAMPLES;
    if (isDone) report(lateness.slice(WARM_UP).sort((a, b) => a - b));
    else sample();
  }, DELAY);
}

for (let i = 0; i < JOBS; i++) keepBusy();
sample();
