package dev.badak.stdlib.intl.time;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.service.Part;
import dev.badak.stdlib.intl.service.Service;
import dev.badak.stdlib.temporal.argument.DurationArguments;

/** ECMA-402 #durationformat-objects */
public final class JsDurationFormat extends Service {
  private final DurationWriter writer;

  private JsDurationFormat(JsObject prototype, DurationWriter writer) {
    super(prototype);
    this.writer = writer;
  }

  @Builtin(name = "DurationFormat", kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget, Object locales, Object options) {
    String name = "Intl.DurationFormat";
    return new JsDurationFormat(
        Family.prototypeFor(newTarget, name, Intrinsic.INTL_DURATION_FORMAT_PROTOTYPE),
        new DurationWriter(realm, locales, options, name));
  }

  @Builtin(name = "resolvedOptions")
  static JsObject resolvedOptions(Realm realm, Object self) {
    return writer(self, "Intl.DurationFormat.prototype.resolvedOptions").report(realm);
  }

  @Builtin(name = "format", length = 1)
  static String format(Realm realm, Object self, Object duration) {
    DurationWriter writer = writer(self, "Intl.DurationFormat.prototype.format");
    return Part.join(writer.parts(DurationArguments.toDuration(duration)));
  }

  @Builtin(name = "formatToParts", length = 1)
  static JsArray formatToParts(Realm realm, Object self, Object duration) {
    DurationWriter writer = writer(self, "Intl.DurationFormat.prototype.formatToParts");
    return Part.toArray(realm, writer.parts(DurationArguments.toDuration(duration)));
  }

  private static DurationWriter writer(Object self, String method) {
    return Family.receiver(self, JsDurationFormat.class, method).writer;
  }
}
