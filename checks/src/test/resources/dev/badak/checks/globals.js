/**
 * @fileoverview The names that the host gives to shipped JavaScript, beyond ECMAScript's own.
 * @externs
 */

var console, process, global, print;
var setTimeout, clearTimeout, setInterval, clearInterval, setImmediate, clearImmediate;
var queueMicrotask, performance;
var AbortController, AbortSignal, DOMException, Event, EventTarget;
var Intl, Proxy, TextDecoder;
var exports, require, module, __filename, __dirname;
var Buffer, TextEncoder, URL, URLSearchParams, structuredClone;
var Intl;
