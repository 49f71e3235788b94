package dev.badak.stdlib.error;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-error-objects */
public final class ErrorFamily implements Family {
  private static final int STACK_TRACE_LIMIT = 10;

  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case ERROR -> ErrorConstructorsTable.error(realm);
      case AGGREGATE_ERROR -> subclass(realm, ErrorConstructorsTable.aggregateError(realm));
      case EVAL_ERROR -> subclass(realm, ErrorConstructorsTable.evalError(realm));
      case RANGE_ERROR -> subclass(realm, ErrorConstructorsTable.rangeError(realm));
      case REFERENCE_ERROR -> subclass(realm, ErrorConstructorsTable.referenceError(realm));
      case SUPPRESSED_ERROR -> subclass(realm, ErrorConstructorsTable.suppressedError(realm));
      case SYNTAX_ERROR -> subclass(realm, ErrorConstructorsTable.syntaxError(realm));
      case TYPE_ERROR -> subclass(realm, ErrorConstructorsTable.typeError(realm));
      case URI_ERROR -> subclass(realm, ErrorConstructorsTable.uriError(realm));
      case ERROR_STACK_GETTER -> StackTracesTable.getStack(realm);
      case ERROR_STACK_SETTER -> StackTracesTable.setStack(realm);
      case ERROR_PROTOTYPE, CALL_SITE_PROTOTYPE ->
          Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
      default -> Family.inheriting(realm, Intrinsic.ERROR_PROTOTYPE);
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    for (ErrorType type : ErrorType.values()) {
      if (intrinsic == type.constructor) {
        Family.putPrototype(realm, object, type.prototype);
      } else if (intrinsic == type.prototype) {
        Family.putConstructor(realm, object, type.constructor);
        object.put("name", requireNonNull(type.constructor.globalName()), Attributes.HIDDEN);
        object.put("message", "", Attributes.HIDDEN);
      }
    }
    if (intrinsic == Intrinsic.ERROR) {
      StackTracesTable.install(realm, object);
      ErrorConstructorsTable.install(realm, object);
      object.put("stackTraceLimit", STACK_TRACE_LIMIT);
    } else if (intrinsic == Intrinsic.ERROR_PROTOTYPE) {
      ErrorPrototypeTable.install(realm, object);
    } else if (intrinsic == Intrinsic.CALL_SITE_PROTOTYPE) {
      CallSiteTable.install(realm, object);
    }
  }

  private static JsObject subclass(Realm realm, JsObject constructor) {
    constructor.setPrototypeOf(realm.intrinsic(Intrinsic.ERROR));
    return constructor;
  }
}
