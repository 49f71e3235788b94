/** The built-ins. Only Badak's own modules may use them; compiled code may call any of them. */
// The modules that it exports to are built after it, and its library has no descriptor.
@SuppressWarnings({"module", "requires-automatic"})
module dev.badak.stdlib {
  requires com.ibm.icu;
  requires dev.badak.grammar;
  requires dev.badak.runtime;
  requires static java.compiler;
  requires static org.jspecify;

  exports dev.badak.stdlib to
      dev.badak.compiler,
      dev.badak.embed;
  exports dev.badak.stdlib.array to
      dev.badak.compiler;
  exports dev.badak.stdlib.arraybuffer to
      dev.badak.compiler;
  exports dev.badak.stdlib.atomics to
      dev.badak.compiler;
  exports dev.badak.stdlib.bool to
      dev.badak.compiler;
  exports dev.badak.stdlib.collection to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.node;
  exports dev.badak.stdlib.date to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.node;
  exports dev.badak.stdlib.disposal to
      dev.badak.compiler;
  exports dev.badak.stdlib.error to
      dev.badak.compiler;
  exports dev.badak.stdlib.family to
      dev.badak.compiler,
      dev.badak.node;
  exports dev.badak.stdlib.function to
      dev.badak.compiler;
  exports dev.badak.stdlib.generator to
      dev.badak.compiler;
  exports dev.badak.stdlib.global to
      dev.badak.compiler;
  exports dev.badak.stdlib.intl to
      dev.badak.compiler;
  exports dev.badak.stdlib.intl.locale to
      dev.badak.compiler;
  exports dev.badak.stdlib.intl.number to
      dev.badak.compiler;
  exports dev.badak.stdlib.intl.service to
      dev.badak.compiler;
  exports dev.badak.stdlib.intl.text to
      dev.badak.compiler;
  exports dev.badak.stdlib.intl.time to
      dev.badak.compiler;
  exports dev.badak.stdlib.iterator to
      dev.badak.compiler;
  exports dev.badak.stdlib.json to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.node;
  exports dev.badak.stdlib.math to
      dev.badak.compiler;
  exports dev.badak.stdlib.number to
      dev.badak.compiler;
  exports dev.badak.stdlib.object to
      dev.badak.compiler;
  exports dev.badak.stdlib.promise to
      dev.badak.compiler;
  exports dev.badak.stdlib.reflection to
      dev.badak.compiler;
  exports dev.badak.stdlib.regex to
      dev.badak.compiler,
      dev.badak.embed;
  exports dev.badak.stdlib.regexp to
      dev.badak.compiler,
      dev.badak.node;
  exports dev.badak.stdlib.string to
      dev.badak.compiler;
  exports dev.badak.stdlib.symbol to
      dev.badak.compiler;
  exports dev.badak.stdlib.temporal to
      dev.badak.compiler;
  exports dev.badak.stdlib.temporal.argument to
      dev.badak.compiler;
  exports dev.badak.stdlib.temporal.arithmetic to
      dev.badak.compiler;
  exports dev.badak.stdlib.temporal.calendar to
      dev.badak.compiler;
  exports dev.badak.stdlib.temporal.object to
      dev.badak.compiler;
  exports dev.badak.stdlib.temporal.text to
      dev.badak.compiler;
  exports dev.badak.stdlib.temporal.time to
      dev.badak.compiler;
  exports dev.badak.stdlib.typedarray to
      dev.badak.compiler;
  exports dev.badak.stdlib.weak to
      dev.badak.compiler,
      dev.badak.node;
  exports dev.badak.stdlib.zone to
      dev.badak.compiler,
      dev.badak.node;
}
