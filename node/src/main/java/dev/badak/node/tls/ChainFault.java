package dev.badak.node.tls;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/** Why a chain is not trusted. Each name is the {@code code} that programs see. */
enum ChainFault {
  UNABLE_TO_GET_ISSUER_CERT("unable to get issuer certificate"),
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY("unable to get local issuer certificate"),
  UNABLE_TO_VERIFY_LEAF_SIGNATURE("unable to verify the first certificate"),
  DEPTH_ZERO_SELF_SIGNED_CERT("self-signed certificate"),
  SELF_SIGNED_CERT_IN_CHAIN("self-signed certificate in certificate chain"),
  CERT_NOT_YET_VALID("certificate is not yet valid"),
  CERT_HAS_EXPIRED("certificate has expired"),
  CERT_SIGNATURE_FAILURE("certificate signature failure"),
  CERT_REVOKED("certificate revoked"),
  UNABLE_TO_GET_CRL("unable to get certificate CRL"),
  CRL_SIGNATURE_FAILURE("CRL signature failure"),
  CRL_NOT_YET_VALID("CRL is not yet valid"),
  CRL_HAS_EXPIRED("CRL has expired"),
  INVALID_PURPOSE("unsuitable certificate purpose"),
  PATH_LENGTH_EXCEEDED("path length constraint exceeded"),
  KEY_TOO_WEAK("certificate key too weak", false),
  DIGEST_TOO_WEAK("CA signature digest algorithm too weak", false),
  NAME_NOT_PERMITTED("permitted subtree violation", false),
  UNHANDLED_EXTENSION("unhandled critical extension", false),
  CERT_REJECTED("certificate rejected");

  private final String message;
  private final boolean hasOwnCode;

  ChainFault(String message) {
    this(message, true);
  }

  ChainFault(String message, boolean hasOwnCode) {
    this.message = message;
    this.hasOwnCode = hasOwnCode;
  }

  JsObject toError(Realm realm) {
    JsObject error = Errors.create(realm, Intrinsic.ERROR_PROTOTYPE, message);
    error.put("code", hasOwnCode ? name() : "UNSPECIFIED");
    return error;
  }
}
