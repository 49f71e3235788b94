package dev.badak.node.api;

import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.object.Attributes.HIDDEN;

import dev.badak.node.host.LazyExport;
import dev.badak.node.host.Parts;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Symbol;

/** Node's global variables. Each loads its part when it is first read. */
public final class Globals {
  private final JsObject global;
  private final Parts parts;

  public Globals(JsObject global, Parts parts) {
    this.global = global;
    this.parts = parts;
  }

  public void install() {
    global.put("global", global);
    global.put(Symbol.TO_STRING_TAG, "global", Attributes.CONFIGURABLE);
    module("console");
    module("process");

    exports("buffer", HIDDEN, "Buffer");
    exports("buffer", ALL, "atob", "btoa");
    exports("internal/clone/structured", ALL, "structuredClone");
    exports("internal/url/url", HIDDEN, "URL");
    exports("internal/url/search_params", HIDDEN, "URLSearchParams");
    exports("internal/text_codecs", HIDDEN, "TextDecoder", "TextEncoder");

    exports("internal/web/abort-signal", HIDDEN, "AbortController", "AbortSignal");
    exports("internal/web/dom-exception", HIDDEN, "DOMException", "QuotaExceededError");
    exports("internal/web/event", HIDDEN, "Event", "CustomEvent");
    exports("internal/web/event-target", HIDDEN, "EventTarget");
    exports("internal/blob", HIDDEN, "Blob", "File");
    exports("stream/web", HIDDEN, "ReadableStream", "ReadableStreamDefaultController");
    exports("stream/web", HIDDEN, "ReadableStreamDefaultReader", "ReadableStreamBYOBReader");
    exports("stream/web", HIDDEN, "ReadableByteStreamController", "ReadableStreamBYOBRequest");
    exports("stream/web", HIDDEN, "WritableStream", "WritableStreamDefaultController");
    exports("stream/web", HIDDEN, "WritableStreamDefaultWriter");
    exports("stream/web", HIDDEN, "TransformStream", "TransformStreamDefaultController");
    exports("stream/web", HIDDEN, "ByteLengthQueuingStrategy", "CountQueuingStrategy");
    exports("stream/web", HIDDEN, "TextEncoderStream", "TextDecoderStream");
    exports("stream/web", HIDDEN, "CompressionStream", "DecompressionStream");

    exports("internal/fetch/fetch", ALL, "fetch");
    exports("internal/fetch/form-data", HIDDEN, "FormData");
    exports("internal/fetch/headers", HIDDEN, "Headers");
    exports("internal/fetch/request", HIDDEN, "Request");
    exports("internal/fetch/response", HIDDEN, "Response");
    exports("internal/websocket", HIDDEN, "WebSocket");
    exports("internal/navigator", ALL, "navigator");
    exports("internal/navigator", HIDDEN, "Navigator");

    exports("worker_threads", HIDDEN, "BroadcastChannel", "MessageChannel", "MessagePort");
    exports("internal/messaging/event", HIDDEN, "MessageEvent");

    exports("internal/crypto/web", ALL, "crypto");
    exports("internal/crypto/web", HIDDEN, "Crypto", "CryptoKey", "SubtleCrypto");

    exports("binding/performance", ALL, "performance");
    exports("perf_hooks", HIDDEN, "Performance", "PerformanceEntry", "PerformanceResourceTiming");
    exports("perf_hooks", HIDDEN, "PerformanceMark", "PerformanceMeasure");
    exports("perf_hooks", HIDDEN, "PerformanceObserver", "PerformanceObserverEntryList");

    exports("timers", ALL, "clearImmediate", "setImmediate", "clearInterval", "clearTimeout");
    exports("timers", ALL, "setInterval", "setTimeout", "queueMicrotask");
  }

  /** Makes a built-in module a global of the same name. */
  public void module(String name) {
    global.putLazy(name, new LazyExport(parts, name, null), HIDDEN);
  }

  private void exports(String part, int attributes, String... names) {
    for (String name : names) {
      global.putLazy(name, new LazyExport(parts, part, name), attributes);
    }
  }
}
