/** Values and objects. Only Badak's own modules may use them. */
// The modules that it exports to are built after it.
@SuppressWarnings("module")
module dev.badak.runtime {
  requires static java.compiler;
  requires static org.jspecify;

  exports dev.badak.runtime.buffer to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.builtin to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.context to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.coroutine to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.disposal to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.event to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.exotic to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.interrupt to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.loop to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.object to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.operation to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.option to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.promise to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.speculation to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.runtime.value to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
}
