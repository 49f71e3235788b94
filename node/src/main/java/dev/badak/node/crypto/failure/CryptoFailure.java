package dev.badak.node.crypto.failure;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import java.security.GeneralSecurityException;
import org.jspecify.annotations.Nullable;

/**
 * Bad input to a cryptographic operation. It holds no JavaScript object, so work on the pool may
 * throw it; whoever stands between it and a script calls {@link #toJs}.
 */
public final class CryptoFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Intrinsic prototype;
  private final @Nullable String code;
  private final @Nullable Reason reason;

  CryptoFailure(
      Intrinsic prototype, @Nullable String code, String message, @Nullable Reason reason) {
    super(message, null, false, false);
    this.prototype = prototype;
    this.code = code;
    this.reason = reason;
  }

  public static CryptoFailure error(@Nullable String code, String message) {
    return new CryptoFailure(Intrinsic.ERROR_PROTOTYPE, code, message, null);
  }

  public static CryptoFailure typeError(String code, String message) {
    return new CryptoFailure(Intrinsic.TYPE_ERROR_PROTOTYPE, code, message, null);
  }

  public static CryptoFailure rangeError(String code, String message) {
    return new CryptoFailure(Intrinsic.RANGE_ERROR_PROTOTYPE, code, message, null);
  }

  public static CryptoFailure failed(String message) {
    return error("ERR_CRYPTO_OPERATION_FAILED", message);
  }

  public static CryptoFailure unsupported(String what) {
    return error("ERR_NOT_SUPPORTED", "Badak does not support " + what);
  }

  /** Stands for what a library threw. */
  public static CryptoFailure of(Throwable thrown) {
    return thrown instanceof CryptoFailure failure
        ? failure
        : failed("The operation failed: " + thrown.getMessage());
  }

  /** Calls the JDK, whose checked exceptions all mean that the operation failed. */
  public static <T> T attempt(Operation<T> operation) {
    try {
      return operation.run();
    } catch (GeneralSecurityException refusal) {
      throw of(refusal);
    }
  }

  public boolean isFor(Reason candidate) {
    return reason == candidate;
  }

  /** Only on the script's thread. */
  public JsException toJs() {
    JsException thrown = Errors.of(prototype, String.valueOf(getMessage()));
    JsObject error = (JsObject) thrown.value();
    if (reason != null) {
      error.put("library", reason.library());
      error.put("reason", reason.text());
    }
    if (code != null) {
      error.put("code", code);
    }
    return thrown;
  }

  /** Some calls to the JDK's security classes. */
  public interface Operation<T> {
    T run() throws GeneralSecurityException;
  }
}
