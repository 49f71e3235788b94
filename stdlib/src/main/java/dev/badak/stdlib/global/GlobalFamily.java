package dev.badak.stdlib.global;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** The global functions, each of which is an intrinsic of its own. */
public final class GlobalFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case EVAL -> GlobalFunctionsTable.eval(realm);
      case IS_FINITE -> GlobalFunctionsTable.isFinite(realm);
      case IS_NAN -> GlobalFunctionsTable.isNaN(realm);
      case PARSE_FLOAT -> GlobalFunctionsTable.parseFloat(realm);
      case PARSE_INT -> GlobalFunctionsTable.parseInt(realm);
      case DECODE_URI -> UriFunctionsTable.decodeUri(realm);
      case DECODE_URI_COMPONENT -> UriFunctionsTable.decodeUriComponent(realm);
      case ENCODE_URI -> UriFunctionsTable.encodeUri(realm);
      case ENCODE_URI_COMPONENT -> UriFunctionsTable.encodeUriComponent(realm);
      case ESCAPE -> UriFunctionsTable.escape(realm);
      case UNESCAPE -> UriFunctionsTable.unescape(realm);
      default -> throw new IllegalArgumentException(intrinsic + " is no global function");
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject function) {
    // They have only the length and name that every built-in function has.
  }
}
