package dev.badak.runtime.object;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the layout of the plain objects made at one place, from what its earlier objects grew to.
 * It looks at the first few only; objects that outgrow the choice later use their spill arrays.
 */
public final class AllocationSite {
  private static final int SAMPLES = 8;

  private final JsObject prototype;
  private Shape root;
  private int samples;
  private @Nullable Shape learnt;
  private @Nullable WeakReference<JsObject> last;

  public AllocationSite(JsObject prototype, Layout guess) {
    this.prototype = prototype;
    this.root = Shape.root(prototype, guess);
  }

  /** The site shared by everything that makes instances of the prototype. */
  public static AllocationSite of(JsObject prototype) {
    Dictionary dictionary = prototype.asPrototype();
    if (dictionary.instances == null) {
      dictionary.instances = new AllocationSite(prototype, Layout.initial());
    }
    return dictionary.instances;
  }

  /** The empty shape that the next object starts from. */
  public Shape root() {
    if (last != null) {
      learnFrom(last.get());
      last = null;
    }
    return root;
  }

  public JsObject allocate() {
    if (learnt != null && learnt.isDeprecated()) {
      // A field was widened, perhaps from a number to a reference: look once more.
      learnt = null;
      samples = Math.min(samples, SAMPLES - 1);
    }
    JsObject object = root().allocate();
    if (samples < SAMPLES) {
      watch(object);
    }
    return object;
  }

  /** Whether later objects may still get another layout. */
  public boolean isLearning() {
    return samples < SAMPLES || last != null;
  }

  /** Has the site learn from an object that was made from {@link #root}. */
  public void watch(JsObject object) {
    samples++;
    last = new WeakReference<>(object);
  }

  private void learnFrom(@Nullable JsObject object) {
    if (object == null || object.shape.dictionary != null) {
      return;
    }
    object.migrate();
    learnt = object.shape;
    Layout needed = object.shape.fittingLayout();
    Layout layout = root.layout;
    if (samples > 1) {
      needed =
          Layout.fitting(
              Math.max(needed.refs(), layout.refs()), Math.max(needed.bits(), layout.bits()));
    }
    if (needed.type() != layout.type()) {
      root = Shape.root(prototype, needed);
      object.shape.origin().supersede();
    }
  }
}
