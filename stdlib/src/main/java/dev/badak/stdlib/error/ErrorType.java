package dev.badak.stdlib.error;

import dev.badak.runtime.object.Intrinsic;

/** Pairs each error constructor with its prototype. */
enum ErrorType {
  ERROR(Intrinsic.ERROR, Intrinsic.ERROR_PROTOTYPE),
  AGGREGATE(Intrinsic.AGGREGATE_ERROR, Intrinsic.AGGREGATE_ERROR_PROTOTYPE),
  EVAL(Intrinsic.EVAL_ERROR, Intrinsic.EVAL_ERROR_PROTOTYPE),
  RANGE(Intrinsic.RANGE_ERROR, Intrinsic.RANGE_ERROR_PROTOTYPE),
  REFERENCE(Intrinsic.REFERENCE_ERROR, Intrinsic.REFERENCE_ERROR_PROTOTYPE),
  SUPPRESSED(Intrinsic.SUPPRESSED_ERROR, Intrinsic.SUPPRESSED_ERROR_PROTOTYPE),
  SYNTAX(Intrinsic.SYNTAX_ERROR, Intrinsic.SYNTAX_ERROR_PROTOTYPE),
  TYPE(Intrinsic.TYPE_ERROR, Intrinsic.TYPE_ERROR_PROTOTYPE),
  URI(Intrinsic.URI_ERROR, Intrinsic.URI_ERROR_PROTOTYPE);

  final Intrinsic constructor;
  final Intrinsic prototype;

  ErrorType(Intrinsic constructor, Intrinsic prototype) {
    this.constructor = constructor;
    this.prototype = prototype;
  }
}
