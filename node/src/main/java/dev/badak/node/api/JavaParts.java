package dev.badak.node.api;

import dev.badak.node.buffer.BufferModule;
import dev.badak.node.child.ChildBinding;
import dev.badak.node.clone.CloneBinding;
import dev.badak.node.compare.CompareBinding;
import dev.badak.node.console.ConsoleObject;
import dev.badak.node.context.ContextBinding;
import dev.badak.node.crypto.CryptoBinding;
import dev.badak.node.dns.DnsBinding;
import dev.badak.node.error.ErrorsBinding;
import dev.badak.node.flag.FlagsBinding;
import dev.badak.node.fs.FsBinding;
import dev.badak.node.fs.FsModule;
import dev.badak.node.host.Parts;
import dev.badak.node.http.HttpBinding;
import dev.badak.node.introspection.HeapBinding;
import dev.badak.node.introspection.InspectBinding;
import dev.badak.node.introspection.TypeChecks;
import dev.badak.node.io.IoBinding;
import dev.badak.node.loader.Loader;
import dev.badak.node.loader.LoaderBinding;
import dev.badak.node.net.NetBinding;
import dev.badak.node.os.OsModule;
import dev.badak.node.path.PathModule;
import dev.badak.node.perf.Performance;
import dev.badak.node.port.PortBinding;
import dev.badak.node.process.CredentialsBinding;
import dev.badak.node.process.ProcessObject;
import dev.badak.node.process.SystemBinding;
import dev.badak.node.process.UsageBinding;
import dev.badak.node.text.CodecBinding;
import dev.badak.node.text.TextBinding;
import dev.badak.node.timers.Timers;
import dev.badak.node.tls.TlsBinding;
import dev.badak.node.url.UrlBinding;
import dev.badak.node.vm.VmBinding;
import dev.badak.node.worker.ThreadBinding;
import dev.badak.node.worker.WorkerBinding;
import dev.badak.node.zlib.ZlibBinding;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/** The parts of the API that are written in Java, in order of name. */
final class JavaParts {
  private JavaParts() {}

  /** Null for a part that is written in JavaScript. */
  static @Nullable JsObject create(Realm realm, Parts parts, String name) {
    return switch (name) {
      case "binding/clone" -> CloneBinding.create(realm);
      case "binding/console" -> ConsoleObject.createBinding(realm);
      case "binding/context" -> ContextBinding.create(realm);
      case "binding/crypto" -> CryptoBinding.create(realm);
      case "binding/crypto/ciphers" -> CryptoBinding.createForCiphers(realm);
      case "binding/crypto/keys" -> CryptoBinding.createForKeys(realm);
      case "binding/performance" -> Performance.create(realm, parts);
      case "binding/zlib" -> ZlibBinding.create(realm);

      case "binding/codecs" -> CodecBinding.create(realm);
      case "binding/compare" -> CompareBinding.create(realm);
      case "binding/child" -> ChildBinding.create(realm);
      case "binding/credentials" -> CredentialsBinding.create(realm);

      case "binding/errors" -> ErrorsBinding.create(realm);
      case "binding/tls" -> TlsBinding.create(realm);

      case "binding/fs" -> FsBinding.create(realm);
      case "binding/flags" -> FlagsBinding.create(realm);
      case "binding/vm" -> VmBinding.create(realm);
      case "binding/loader" -> LoaderBinding.create(realm);

      case "binding/dns" -> DnsBinding.create(realm);
      case "binding/net" -> NetBinding.create(realm);
      case "binding/io" -> IoBinding.create(realm);

      case "binding/http" -> HttpBinding.create(realm);
      case "binding/heap" -> HeapBinding.create(realm);
      case "binding/lazy" -> LazyBinding.create(realm);

      case "binding/inspect" -> InspectBinding.create(realm);
      case "binding/port" -> PortBinding.create(realm);
      case "binding/thread" -> ThreadBinding.create(realm);
      case "binding/worker" -> WorkerBinding.create(realm);
      case "binding/text" -> TextBinding.create(realm);
      case "binding/system" -> SystemBinding.create(realm);
      case "binding/usage" -> UsageBinding.create(realm);

      case "binding/url" -> UrlBinding.create(realm);
      case "buffer" -> BufferModule.create(realm);

      case "fs" -> FsModule.create(realm, parts);
      case "fs/promises" -> FsModule.createPromises(realm);
      case "console" -> ConsoleObject.create(realm);

      case "os" -> OsModule.create(realm);

      case "path" -> PathModule.create(realm);
      case "path/posix" -> parts.get("path");
      case "path/win32" -> (JsObject) parts.get("path").get("win32");

      case "module" -> Loader.of(realm).commonJs().constructor;

      case "process" -> ProcessObject.create(realm);

      case "timers" -> Timers.create(realm);

      case "util/types" -> TypeChecks.create(realm);
      default -> null;
    };
  }
}
