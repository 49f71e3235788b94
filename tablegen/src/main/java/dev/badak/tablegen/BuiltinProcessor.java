package dev.badak.tablegen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Checks the {@code @Builtin} methods of each class {@code Foo} and writes its {@code FooTable}.
 *
 * <p>The runtime's types are matched by name, since the runtime is itself compiled with this.
 */
@SupportedAnnotationTypes(BuiltinProcessor.BUILTIN)
public final class BuiltinProcessor extends AbstractProcessor {
  static final String BUILTIN = "dev.badak.runtime.builtin.Builtin";
  private static final String REALM = "dev.badak.runtime.object.Realm";
  private static final String OBJECT = "java.lang.Object";

  /** The realm and the receiver, which precede the arguments. */
  private static final int FIXED_PARAMETERS = 2;

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Set<TypeElement> owners = new LinkedHashSet<>();
    for (TypeElement annotation : annotations) {
      for (Element method : ElementFilter.methodsIn(round.getElementsAnnotatedWith(annotation))) {
        if (method.getEnclosingElement() instanceof TypeElement owner) {
          owners.add(owner);
        }
      }
    }
    owners.forEach(this::writeTable);
    return false;
  }

  private void writeTable(TypeElement owner) {
    List<BuiltinMethod> builtins = new ArrayList<>();
    Set<String> javaNames = new HashSet<>();
    for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
      Optional<? extends AnnotationMirror> annotation =
          method.getAnnotationMirrors().stream()
              .filter(mirror -> isClass(mirror.getAnnotationType(), BUILTIN))
              .findFirst();
      if (annotation.isEmpty()) {
        continue;
      }
      String fault =
          javaNames.add(method.getSimpleName().toString())
              ? fault(method)
              : "must not share its Java name with another in its class";
      if (fault == null) {
        builtins.add(read(builtins.size(), method, annotation.get()));
      } else {
        processingEnv.getMessager().printError("a @Builtin method " + fault, method);
      }
    }
    String packageName =
        processingEnv.getElementUtils().getPackageOf(owner).getQualifiedName().toString();
    new BuiltinTableGenerator(packageName, owner, builtins)
        .generate()
        .writeTo(processingEnv.getFiler(), owner);
  }

  private static @Nullable String fault(ExecutableElement method) {
    Set<Modifier> modifiers = method.getModifiers();
    if (!modifiers.contains(Modifier.STATIC) || modifiers.contains(Modifier.PRIVATE)) {
      return "must be static and not private";
    }
    List<TypeMirror> types = method.getParameters().stream().map(Element::asType).toList();
    if (types.size() < FIXED_PARAMETERS
        || !isClass(types.get(0), REALM)
        || !isClass(types.get(1), OBJECT)) {
      return "must start with the parameters (Realm realm, Object self)";
    }
    if (!takesAllArguments(method)
        && !types.stream().skip(FIXED_PARAMETERS).allMatch(type -> isClass(type, OBJECT))) {
      return "must take its arguments as Object parameters, or as exactly one Object[]";
    }
    return switch (method.getReturnType().getKind()) {
      case BYTE, SHORT, CHAR, FLOAT ->
          "must return a reference, boolean, int, long, double or void";
      default -> null;
    };
  }

  private static boolean takesAllArguments(ExecutableElement method) {
    List<? extends VariableElement> parameters = method.getParameters();
    return parameters.size() == FIXED_PARAMETERS + 1
        && parameters.getLast().asType() instanceof ArrayType array
        && isClass(array.getComponentType(), OBJECT);
  }

  private static boolean isClass(TypeMirror type, String qualifiedName) {
    return type instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement element
        && element.getQualifiedName().contentEquals(qualifiedName);
  }

  private BuiltinMethod read(int id, ExecutableElement method, AnnotationMirror annotation) {
    Map<String, Object> values = new HashMap<>();
    processingEnv
        .getElementUtils()
        .getElementValuesWithDefaults(annotation)
        .forEach((key, value) -> values.put(key.getSimpleName().toString(), value.getValue()));
    List<String> aliases = new ArrayList<>();
    for (Object alias : (List<?>) value(values, "aliases")) {
      aliases.add((String) ((AnnotationValue) alias).getValue());
    }
    return new BuiltinMethod(
        id,
        method.getSimpleName().toString(),
        (String) value(values, "name"),
        (Integer) value(values, "length"),
        ((VariableElement) value(values, "kind")).getSimpleName().toString(),
        aliases,
        (Integer) value(values, "attributes"),
        (Boolean) value(values, "pure"),
        takesAllArguments(method)
            ? BuiltinMethod.ALL_ARGUMENTS
            : method.getParameters().size() - FIXED_PARAMETERS,
        method.getReturnType().getKind());
  }

  private static Object value(Map<String, Object> values, String element) {
    return Objects.requireNonNull(values.get(element), element);
  }
}
