package dev.badak.stdlib;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Library;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.array.ArrayFamily;
import dev.badak.stdlib.arraybuffer.BufferFamily;
import dev.badak.stdlib.atomics.AtomicsObject;
import dev.badak.stdlib.bool.BooleanFamily;
import dev.badak.stdlib.collection.CollectionFamily;
import dev.badak.stdlib.date.DateFamily;
import dev.badak.stdlib.disposal.DisposalFamily;
import dev.badak.stdlib.error.ErrorFamily;
import dev.badak.stdlib.error.StackTraces;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.function.FunctionFamily;
import dev.badak.stdlib.function.FunctionKindFamily;
import dev.badak.stdlib.generator.GeneratorFamily;
import dev.badak.stdlib.global.GlobalFamily;
import dev.badak.stdlib.intl.IntlFamily;
import dev.badak.stdlib.iterator.IteratorFamily;
import dev.badak.stdlib.json.JsonObject;
import dev.badak.stdlib.math.MathFamily;
import dev.badak.stdlib.number.BigIntFamily;
import dev.badak.stdlib.number.NumberFamily;
import dev.badak.stdlib.object.ObjectFamily;
import dev.badak.stdlib.promise.PromiseFamily;
import dev.badak.stdlib.reflection.ReflectionFamily;
import dev.badak.stdlib.regexp.RegExpFamily;
import dev.badak.stdlib.regexp.RegExpLiteral;
import dev.badak.stdlib.string.StringFamily;
import dev.badak.stdlib.symbol.SymbolFamily;
import dev.badak.stdlib.typedarray.TypedArrayFamily;
import dev.badak.stdlib.weak.WeakFamily;
import java.util.function.Supplier;

/** Sends each intrinsic to the family that defines it, loading no other family's classes. */
public final class StandardLibrary implements Library {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return family(intrinsic).create(realm, intrinsic);
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    family(intrinsic).populate(realm, intrinsic, object);
  }

  @Override
  public void completeError(Realm realm, JsError error, String message) {
    StackTraces.of(realm).capture(error, null);
    error.put("message", message, Attributes.HIDDEN);
  }

  private static Family family(Intrinsic intrinsic) {
    return switch (intrinsic) {
      // Fundamental objects.
      case OBJECT, OBJECT_PROTOTYPE -> new ObjectFamily();
      case FUNCTION,
          FUNCTION_PROTOTYPE,
          FUNCTION_CALL,
          FUNCTION_APPLY,
          FUNCTION_HAS_INSTANCE,
          THROW_TYPE_ERROR ->
          new FunctionFamily();
      case BOOLEAN, BOOLEAN_PROTOTYPE -> new BooleanFamily();
      case SYMBOL, SYMBOL_PROTOTYPE -> new SymbolFamily();
      case REFLECT, PROXY -> new ReflectionFamily();
      case ERROR,
          ERROR_PROTOTYPE,
          AGGREGATE_ERROR,
          AGGREGATE_ERROR_PROTOTYPE,
          EVAL_ERROR,
          EVAL_ERROR_PROTOTYPE,
          RANGE_ERROR,
          RANGE_ERROR_PROTOTYPE,
          REFERENCE_ERROR,
          REFERENCE_ERROR_PROTOTYPE,
          SUPPRESSED_ERROR,
          SUPPRESSED_ERROR_PROTOTYPE,
          SYNTAX_ERROR,
          SYNTAX_ERROR_PROTOTYPE,
          TYPE_ERROR,
          TYPE_ERROR_PROTOTYPE,
          URI_ERROR,
          URI_ERROR_PROTOTYPE,
          ERROR_STACK_GETTER,
          ERROR_STACK_SETTER,
          CALL_SITE_PROTOTYPE ->
          new ErrorFamily();

      // Numbers, dates and global functions.
      case NUMBER, NUMBER_PROTOTYPE -> new NumberFamily();
      case BIGINT, BIGINT_PROTOTYPE -> new BigIntFamily();
      case MATH -> new MathFamily();
      case DATE, DATE_PROTOTYPE -> new DateFamily();
      case TEMPORAL,
          TEMPORAL_NOW,
          TEMPORAL_DURATION,
          TEMPORAL_DURATION_PROTOTYPE,
          TEMPORAL_INSTANT,
          TEMPORAL_INSTANT_PROTOTYPE,
          TEMPORAL_PLAIN_DATE,
          TEMPORAL_PLAIN_DATE_PROTOTYPE,
          TEMPORAL_PLAIN_DATE_TIME,
          TEMPORAL_PLAIN_DATE_TIME_PROTOTYPE,
          TEMPORAL_PLAIN_MONTH_DAY,
          TEMPORAL_PLAIN_MONTH_DAY_PROTOTYPE,
          TEMPORAL_PLAIN_TIME,
          TEMPORAL_PLAIN_TIME_PROTOTYPE,
          TEMPORAL_PLAIN_YEAR_MONTH,
          TEMPORAL_PLAIN_YEAR_MONTH_PROTOTYPE,
          TEMPORAL_ZONED_DATE_TIME,
          TEMPORAL_ZONED_DATE_TIME_PROTOTYPE ->
          new LocalizedTemporal();
      case JSON -> new JsonObject();
      case EVAL,
          IS_FINITE,
          IS_NAN,
          PARSE_FLOAT,
          PARSE_INT,
          DECODE_URI,
          DECODE_URI_COMPONENT,
          ENCODE_URI,
          ENCODE_URI_COMPONENT,
          ESCAPE,
          UNESCAPE ->
          new GlobalFamily();

      // Text.
      case STRING, STRING_PROTOTYPE, STRING_ITERATOR_PROTOTYPE, STRING_ITERATOR_NEXT ->
          new StringFamily();
      case REGEXP,
          REGEXP_PROTOTYPE,
          REGEXP_EXEC,
          REGEXP_STRING_ITERATOR_PROTOTYPE,
          REGEXP_STRING_ITERATOR_NEXT ->
          new RegExpFamily();
      case INTL,
          INTL_COLLATOR,
          INTL_COLLATOR_PROTOTYPE,
          INTL_DATE_TIME_FORMAT,
          INTL_DATE_TIME_FORMAT_PROTOTYPE,
          INTL_DISPLAY_NAMES,
          INTL_DISPLAY_NAMES_PROTOTYPE,
          INTL_DURATION_FORMAT,
          INTL_DURATION_FORMAT_PROTOTYPE,
          INTL_LIST_FORMAT,
          INTL_LIST_FORMAT_PROTOTYPE,
          INTL_LOCALE,
          INTL_LOCALE_PROTOTYPE,
          INTL_NUMBER_FORMAT,
          INTL_NUMBER_FORMAT_PROTOTYPE,
          INTL_PLURAL_RULES,
          INTL_PLURAL_RULES_PROTOTYPE,
          INTL_RELATIVE_TIME_FORMAT,
          INTL_RELATIVE_TIME_FORMAT_PROTOTYPE,
          INTL_SEGMENTER,
          INTL_SEGMENTER_PROTOTYPE,
          INTL_SEGMENTS_PROTOTYPE,
          INTL_SEGMENT_ITERATOR_PROTOTYPE ->
          new IntlFamily();

      // Arrays, collections and iterators.
      case ARRAY,
          ARRAY_PROTOTYPE,
          ARRAY_VALUES,
          ARRAY_TO_STRING,
          ARRAY_ITERATOR_PROTOTYPE,
          ARRAY_ITERATOR_NEXT ->
          new ArrayFamily();
      case ITERATOR,
          ITERATOR_PROTOTYPE,
          ITERATOR_HELPER_PROTOTYPE,
          ITERATOR_HELPER_NEXT,
          WRAP_FOR_VALID_ITERATOR_PROTOTYPE ->
          new IteratorFamily();
      case MAP,
          MAP_PROTOTYPE,
          MAP_ITERATOR_PROTOTYPE,
          MAP_ITERATOR_NEXT,
          SET,
          SET_PROTOTYPE,
          SET_ITERATOR_PROTOTYPE,
          SET_ITERATOR_NEXT ->
          new CollectionFamily();
      case WEAK_MAP,
          WEAK_MAP_PROTOTYPE,
          WEAK_SET,
          WEAK_SET_PROTOTYPE,
          WEAK_REF,
          WEAK_REF_PROTOTYPE,
          FINALIZATION_REGISTRY,
          FINALIZATION_REGISTRY_PROTOTYPE ->
          new WeakFamily();

      // Binary data.
      case ARRAY_BUFFER,
          ARRAY_BUFFER_PROTOTYPE,
          SHARED_ARRAY_BUFFER,
          SHARED_ARRAY_BUFFER_PROTOTYPE,
          DATA_VIEW,
          DATA_VIEW_PROTOTYPE ->
          new BufferFamily();
      case TYPED_ARRAY,
          TYPED_ARRAY_PROTOTYPE,
          INT8_ARRAY,
          INT8_ARRAY_PROTOTYPE,
          UINT8_ARRAY,
          UINT8_ARRAY_PROTOTYPE,
          UINT8_CLAMPED_ARRAY,
          UINT8_CLAMPED_ARRAY_PROTOTYPE,
          INT16_ARRAY,
          INT16_ARRAY_PROTOTYPE,
          UINT16_ARRAY,
          UINT16_ARRAY_PROTOTYPE,
          INT32_ARRAY,
          INT32_ARRAY_PROTOTYPE,
          UINT32_ARRAY,
          UINT32_ARRAY_PROTOTYPE,
          FLOAT16_ARRAY,
          FLOAT16_ARRAY_PROTOTYPE,
          FLOAT32_ARRAY,
          FLOAT32_ARRAY_PROTOTYPE,
          FLOAT64_ARRAY,
          FLOAT64_ARRAY_PROTOTYPE,
          BIGINT64_ARRAY,
          BIGINT64_ARRAY_PROTOTYPE,
          BIGUINT64_ARRAY,
          BIGUINT64_ARRAY_PROTOTYPE ->
          new TypedArrayFamily();
      case ATOMICS -> new AtomicsObject();

      // Control abstractions.
      case PROMISE, PROMISE_PROTOTYPE, PROMISE_THEN -> new PromiseFamily();
      case GENERATOR_FUNCTION,
          GENERATOR_FUNCTION_PROTOTYPE,
          ASYNC_FUNCTION,
          ASYNC_FUNCTION_PROTOTYPE,
          ASYNC_GENERATOR_FUNCTION,
          ASYNC_GENERATOR_FUNCTION_PROTOTYPE ->
          new FunctionKindFamily();
      case GENERATOR_PROTOTYPE,
          GENERATOR_NEXT,
          ASYNC_GENERATOR_PROTOTYPE,
          ASYNC_ITERATOR_PROTOTYPE,
          ASYNC_FROM_SYNC_ITERATOR_PROTOTYPE ->
          new GeneratorFamily();
      case DISPOSABLE_STACK,
          DISPOSABLE_STACK_PROTOTYPE,
          ASYNC_DISPOSABLE_STACK,
          ASYNC_DISPOSABLE_STACK_PROTOTYPE ->
          new DisposalFamily();

      default -> throw new UnsupportedOperationException(intrinsic + " is not supported");
    };
  }

  @Override
  public Supplier<JsObject> prepareRegExp(Realm realm, String pattern, String flags) {
    return new RegExpLiteral(realm, pattern, flags);
  }
}
