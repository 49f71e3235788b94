package dev.badak.stdlib.arraybuffer;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.family.SpeciesTable;

/** The two kinds of buffer and DataView, with their prototypes. */
public final class BufferFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case ARRAY_BUFFER -> BufferConstructorsTable.arrayBuffer(realm);
      case SHARED_ARRAY_BUFFER -> BufferConstructorsTable.sharedArrayBuffer(realm);
      case DATA_VIEW -> DataViewConstructorTable.construct(realm);
      default -> Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    switch (intrinsic) {
      case ARRAY_BUFFER -> {
        Family.putPrototype(realm, object, Intrinsic.ARRAY_BUFFER_PROTOTYPE);
        BufferConstructorsTable.install(realm, object);
        SpeciesTable.install(realm, object);
      }
      case ARRAY_BUFFER_PROTOTYPE -> {
        Family.putConstructor(realm, object, Intrinsic.ARRAY_BUFFER);
        ArrayBufferPrototypeTable.install(realm, object);
        Family.putTag(object, "ArrayBuffer");
      }
      case SHARED_ARRAY_BUFFER -> {
        Family.putPrototype(realm, object, Intrinsic.SHARED_ARRAY_BUFFER_PROTOTYPE);
        SpeciesTable.install(realm, object);
      }
      case SHARED_ARRAY_BUFFER_PROTOTYPE -> {
        Family.putConstructor(realm, object, Intrinsic.SHARED_ARRAY_BUFFER);
        SharedArrayBufferPrototypeTable.install(realm, object);
        Family.putTag(object, "SharedArrayBuffer");
      }
      case DATA_VIEW -> Family.putPrototype(realm, object, Intrinsic.DATA_VIEW_PROTOTYPE);
      case DATA_VIEW_PROTOTYPE -> {
        Family.putConstructor(realm, object, Intrinsic.DATA_VIEW);
        DataViewPrototypeTable.install(realm, object);
        Family.putTag(object, "DataView");
      }
      default -> throw new IllegalArgumentException(intrinsic + " is no part of this family");
    }
  }
}
