package dev.badak.node.loader;

import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.object.Attributes.HIDDEN;

import dev.badak.node.resolve.BuiltinNames;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import org.jspecify.annotations.Nullable;

/** Gives code that comes from no file its {@code require} and the built-in modules, as globals. */
public final class LooseCode {
  private static final String OWN_MODULE = "own module";

  private final Loader loader;
  private final String name;
  private @Nullable JsObject module;

  /** The name is such as {@code [eval]}. */
  public LooseCode(Loader loader, String name) {
    this.loader = loader;
    this.name = name;
  }

  public void exposeBuiltins(JsObject global) {
    for (String builtin : BuiltinNames.NAMES) {
      if (BuiltinNames.isGlobalWithoutFile(builtin)) {
        global.putLazy(builtin, new Variable(builtin), HIDDEN);
      }
    }
  }

  /** Here {@code module} is the code's own module, not the built-in one. */
  public void exposeModules(JsObject global) {
    exposeBuiltins(global);
    global.putLazy("module", new Variable(OWN_MODULE), HIDDEN);
    exposeRequire(global);
  }

  public void exposeRequire(JsObject global) {
    global.putLazy("require", new Variable("require"), HIDDEN);
  }

  /** The rest of what the wrapper of a file would give. */
  public void exposeWrapper(JsObject global) {
    global.putLazy("exports", new Variable("exports"), ALL);
    global.put("__filename", name);
    global.put("__dirname", ".");
  }

  private JsObject module() {
    if (module == null) {
      module = loader.commonJs().moduleAt(name, loader.absolute(name));
    }
    return module;
  }

  private final class Variable extends LazyValue {
    private final String variable;

    Variable(String variable) {
      this.variable = variable;
    }

    @Override
    protected Object create() {
      return switch (variable) {
        case OWN_MODULE -> module();
        case "exports" -> module().get("exports");
        case "require" -> loader.commonJs().requireFor(module());
        default -> loader.builtin(variable);
      };
    }
  }
}
