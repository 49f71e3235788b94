package dev.badak.embed.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets scripts call a method, or read a field and assign to it unless it is final. They see no
 * other member of a Java object. It holds for subclasses and overriding methods too.
 *
 * <p>Arguments are converted as by {@link Value#as}, and one that does not fit is a {@code
 * TypeError}. Overloads must differ in their number of parameters. In a named module, the member
 * must be public in an exported package, or its package open to {@code dev.badak.embed}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.FIELD})
public @interface Export {}
