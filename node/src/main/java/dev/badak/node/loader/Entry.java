package dev.badak.node.loader;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.ast.ModuleInterface.Request;
import dev.badak.grammar.source.SyntaxException;
import dev.badak.interpreter.module.ModuleRecord;
import dev.badak.interpreter.module.SourceModule;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.resolve.FileNames;
import dev.badak.node.resolve.ModuleUrls;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.promise.JsPromise;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The start of a program that may await: its hooks, its {@code --import}s, then its main code. */
public final class Entry {
  private final Loader loader;
  private final EsModules modules;
  private final ArrayDeque<Consumer<JsPromise>> steps = new ArrayDeque<>();
  private @Nullable String mainUrl;
  private boolean hasPreloaded;
  private boolean isPending;

  Entry(Loader loader, EsModules modules) {
    this.loader = loader;
    this.modules = modules;
  }

  public static boolean hasPreloads(Flags flags) {
    return !flags.all(Flag.IMPORT).isEmpty() || !flags.all(Flag.LOADER).isEmpty();
  }

  void runFile(String file) {
    if (loader.flags.last(Flag.INPUT_TYPE) != null) {
      throw NodeErrors.error(
          "ERR_INPUT_TYPE_NOT_ALLOWED",
          "--input-type can only be used with string input via --eval, --print, or STDIN");
    }
    String url = ModuleUrls.fromPath(file);
    mainUrl = url;
    start(
        end -> {
          if (loader.hooks != null) {
            modules.runWhenLoaded(callHooks("loadGraph", url), end);
          } else if (loader.disk().isFile(file)) {
            modules.run(modules.at(url, Map.of()), end);
          } else {
            throw loader.resolver().notFound(file, "");
          }
        });
  }

  /** For a main module that is no file. */
  public void runUrl(String url) {
    mainUrl = url;
    start(end -> modules.importFrom(url, new Request(url, Map.of()), end));
  }

  /** Runs the text as the main module. */
  public void runText(String url, String text) {
    mainUrl = url;
    start(
        end -> {
          ModuleRecord main = modules.define(url, null, new Content(Formats.MODULE, text));
          if (loader.hooks == null) {
            modules.run(main, end);
          } else {
            modules.runWhenLoaded(callHooks("complete", new ModuleHandle(main)), end);
          }
        });
  }

  /** For main code that is no module. */
  public void runAfterPreloads(Runnable main) {
    start(
        end -> {
          end.resolve(UNDEFINED);
          isPending = false;
          main.run();
        });
  }

  boolean isMain(String url) {
    return url.equals(mainUrl);
  }

  boolean isPending() {
    return isPending;
  }

  /** Points out each top-level await that nothing is left to settle. */
  public String describeStalls() {
    StringBuilder text = new StringBuilder();
    for (ModuleRecord record : modules.all()) {
      if (record instanceof SourceModule module && module.awaitPosition() >= 0) {
        SyntaxException place =
            new SyntaxException("", module.program.source(), module.awaitPosition());
        text.append("Warning: Detected unsettled top-level await at ").append(place.excerpt());
        text.append("\n\n");
      }
    }
    return text.toString();
  }

  private void start(Consumer<JsPromise> main) {
    if (!hasPreloaded) {
      hasPreloaded = true;
      String base = ModuleUrls.fromPath(FileNames.child(loader.absolute("."), ""));
      for (String specifier : loader.flags.all(Flag.LOADER)) {
        steps.add(end -> end.resolve(callHooks("addAsync", specifier, base)));
      }
      for (String specifier : loader.flags.all(Flag.IMPORT)) {
        steps.add(end -> modules.importFrom(base, new Request(specifier, Map.of()), end));
      }
    }
    steps.add(main);
    if (!isPending) {
      isPending = true;
      loader.realm.agent.enqueueJob(this::advance);
    }
  }

  /** An error leaves the job, and so is uncaught. */
  private void advance() {
    Consumer<JsPromise> step = steps.poll();
    isPending = step != null;
    if (step != null) {
      JsPromise end = JsPromise.create(loader.realm);
      end.whenSettled(_ -> advance(), this::fail);
      try {
        step.accept(end);
      } catch (JsException thrown) {
        fail(thrown.value());
      }
    }
  }

  private void fail(Object error) {
    isPending = false;
    steps.clear();
    throw new JsException(error);
  }

  private Object callHooks(String step, Object... arguments) {
    JsObject hooks = loader.host.parts.get("internal/module/hooks");
    return Access.invoke(loader.realm, hooks, step, arguments);
  }
}
