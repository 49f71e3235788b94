package dev.badak.runtime.object;

import dev.badak.runtime.option.Option;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the layout of the plain objects made at one place, from what its earlier objects grew to.
 * It looks at the first few only; objects that outgrow the choice later use their spill arrays.
 */
public final class AllocationSite {
  private static final int SAMPLES = 8;

  /** A guess that wastes no more than this is kept, so that all objects have one layout. */
  private static final int MAX_SPARE_BYTES = 16;

  private final JsObject prototype;
  private Shape root;
  private int samples;

  /** Whether the layout comes from an object rather than a guess. From then on it only grows. */
  private boolean fitted;

  private @Nullable Shape learnt;
  private @Nullable WeakReference<JsObject> last;

  public AllocationSite(JsObject prototype, Layout guess) {
    this.prototype = prototype;
    this.root = Shape.root(prototype, guess);
  }

  /** The site shared by everything that makes instances of the prototype. */
  public static AllocationSite of(JsObject prototype) {
    AllocationSite site = existing(prototype);
    return site != null ? site : of(prototype, Layout.initial());
  }

  public static @Nullable AllocationSite existing(JsObject prototype) {
    return prototype.shape.dictionary == null ? null : prototype.shape.dictionary.instances;
  }

  /** The same, with the layout to start from if the site is new. */
  public static AllocationSite of(JsObject prototype, Layout guess) {
    Dictionary dictionary = prototype.asPrototype();
    if (dictionary.instances == null) {
      dictionary.instances = new AllocationSite(prototype, guess);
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
    last = Agent.uses(Option.ALLOCATION_SITES) ? Agent.hint(object) : null;
  }

  /**
   * An empty object tells nothing: it may be a link in a chain of prototypes, or be filled later.
   */
  private void learnFrom(@Nullable JsObject object) {
    if (object == null || object.shape.fieldCount() == 0) {
      return;
    }
    object.migrate();
    learnt = object.shape;
    Layout needed = learnt.fittingLayout();
    Layout layout = root.layout;
    int spare = 4 * (layout.refs() - needed.refs()) + 8 * (layout.bits() - needed.bits());
    if (fitted
        || (spare <= MAX_SPARE_BYTES
            && needed.refs() <= layout.refs()
            && needed.bits() <= layout.bits())) {
      needed =
          Layout.fitting(
              Math.max(needed.refs(), layout.refs()), Math.max(needed.bits(), layout.bits()));
    }
    fitted = true;
    if (needed.type() != layout.type()) {
      root = Shape.root(prototype, needed);
      learnt.origin().supersede();
    }
  }
}
